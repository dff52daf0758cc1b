"""Do preferences reveal novel metaphor? The question that Haagsma & Bjerva left open."""
