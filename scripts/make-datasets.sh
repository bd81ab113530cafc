#!/bin/sh
# Regenerates datasets/slitherlink, or writes the same files into the folder given. It takes a few minutes.
# The files are the same byte for byte with Debian 12's sgt-puzzles 20230122. Set LOOPY to use another build.
set -eu

folder=${1:-$(dirname "$0")/../datasets/slitherlink}
loopy=${LOOPY:-sgt-loopy}
PATH=$PATH:/usr/games

if ! command -v "$loopy" >/dev/null; then
  echo "$loopy is not installed. To get it: sudo apt-get install sgt-puzzles" >&2
  exit 2
fi

mkdir -p "$folder"
for size_and_count in 7x7:20 10x10:20 15x15:20 20x20:20 30x30:10; do
  size=${size_and_count%:*}
  # t0 is the square grid, dh is hard, and "dev" is the seed. A failure leaves the old file in place.
  puzzles=$("$loopy" --generate "${size_and_count#*:}" "${size}t0dh#dev")
  printf '%s\n' "$puzzles" >"$folder/loopy-$size.txt"
  echo "$folder/loopy-$size.txt" >&2
done
