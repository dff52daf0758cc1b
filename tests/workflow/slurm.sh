#!/usr/bin/env bash
# slurm.sh FOLDER PORT PORT: a SLURM cluster of one node on loopback, until this script is stopped.
# It needs Debian's slurm-wlm and munge, and writes to FOLDER alone. The commands in FOLDER/bin
# talk to it. Its node claims more cores than it may have, and a GPU that it has not.
set -euo pipefail
folder=$1 user=$(id -un) node=$(hostname -s)
PATH=$PATH:/usr/sbin
mkdir -p "$folder"/{bin,state,spool}
cd "$folder"

cat >slurm.conf <<END
ClusterName=selpref
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=$2
SlurmdPort=$3
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$user
SlurmdUser=$user
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
MinJobAge=3600
GresTypes=gpu
NodeName=$node NodeAddr=127.0.0.1 CPUs=16 RealMemory=12000 Gres=gpu:1
PartitionName=short Nodes=ALL Default=YES
PartitionName=work Nodes=ALL
PartitionName=cards Nodes=ALL
END
echo "Name=gpu File=/dev/null" >gres.conf

# The plugin hides SLURM_CONF from a job's own srun, so each command sets it.
for command in sacct sacctmgr sbatch scancel scontrol sinfo squeue srun sshare; do
  printf '#!/bin/sh\nSLURM_CONF=%q exec %q "$@"\n' "$folder/slurm.conf" "$(command -v $command)" \
    >bin/$command
done
chmod +x bin/*

export SLURM_CONF=$folder/slurm.conf
trap 'scancel --user "$user"; kill $(jobs -p); wait' EXIT
mungekey --create --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$folder/munge.socket" \
  --pid-file munge.pid --seed-file munge.seed 2>munge.log &
until [[ -S munge.socket ]]; do sleep 0.1; done
slurmctld -D 2>slurmctld.log &
slurmd -D 2>slurmd.log &
for _ in {1..60}; do
  [[ $(sinfo --noheader --format %t) == idle ]] && echo ready && wait -n
  sleep 0.5
done
tail ./*.log >&2
exit 1
