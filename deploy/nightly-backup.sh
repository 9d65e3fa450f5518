#!/bin/sh
# Run in the shop's folder. Each night after 03:00 it copies the database and the shop's files into the folder $1,
# and keeps the last 14 of each. With "now" after the folder, it makes today's copy and exits.
set -u
umask 077
backups=$1

back_up() {
  today=$backups/$(date +%F)
  [ -f shop.yaml ] && [ ! -f "$today.files.tar.gz" ] || return 0
  [ -f "$today.jsonl.gz" ] || continuum backup "$today.jsonl.gz" || return
  tar -czf "$backups/.unfinished" --exclude=./data --exclude='./.env*' . || return
  mv "$backups/.unfinished" "$today.files.tar.gz"
  # Old copies go only once a new one is whole.
  for kind in jsonl.gz files.tar.gz; do
    printf '%s\n' "$backups"/????-??-??."$kind" | sort -r | tail -n +15 | while read -r old; do rm "$old"; done
  done
}

if [ "${2-}" = now ]; then
  back_up
  exit
fi
while :; do
  if [ "$(date +%H)" -ge 3 ]; then back_up || echo 'The backup failed, and will be tried again in ten minutes.' >&2; fi
  sleep 600
done
