#!/bin/sh
# Rebuilds host.exe, which ships in the package so that Windows and Wine users need no compiler.
# Needs mingw-w64 (Debian: gcc-mingw-w64-x86-64-win32). The digest lets a test notice a stale binary.
set -eu
cd "$(dirname "$0")"
x86_64-w64-mingw32-gcc -O2 -Wall -s -ffp-contract=off -Wl,--no-insert-timestamp -Wl,--stack,8388608 \
    stepping.c master.c windows.c -o host.exe
sha256sum job.h stepping.c master.c windows.c host.exe > host.sha256
