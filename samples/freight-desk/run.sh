#!/usr/bin/env bash
# Builds Freight Desk in a temporary folder and serves it on 127.0.0.1 with a fresh database.
# Usage: run.sh [PORT]    The default is 8081; 0 picks a free port.
# FREIGHT_DESK_DATA names a folder for the database, so that another program can share it. One that is there is kept.
set -euo pipefail

port=${1:-8081}
if ! [[ $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
  echo "Usage: $0 [PORT], where PORT is a number from 0 to 65535." >&2
  exit 2
fi
if ! command -v mono >/dev/null || ! command -v xbuild >/dev/null; then
  echo "Freight Desk needs Mono. On Debian: sudo apt-get install mono-devel" >&2
  exit 1
fi

data=${FREIGHT_DESK_DATA:+$(mkdir -p "$FREIGHT_DESK_DATA" && cd "$FREIGHT_DESK_DATA" && pwd)}
build=$(mktemp -d "${TMPDIR:-/tmp}/freight-desk.XXXXXX")
clean_up() {
  local running
  running=$(jobs -pr)
  if [[ -n $running ]]; then kill "$running"; fi
  wait
  rm -rf "$build"
}
trap clean_up EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

cp -R "$(dirname "${BASH_SOURCE[0]}")/." "$build"
cd "$build"
# Mono compiles pages into TMPDIR and keeps a registry; both belong with the build.
export TMPDIR=$build MONO_REGISTRY_PATH=$build/registry LC_ALL=C.UTF-8

if ! xbuild /nologo /verbosity:quiet /property:Configuration=Release FreightDesk.sln >build.log 2>&1; then
  cat build.log >&2
  exit 1
fi

site=FreightDesk.Web
if [[ -n $data ]]; then ln -s "$data" $site/App_Data; else mkdir -p $site/App_Data; fi
if [[ ! -e $site/App_Data/freightdesk.db ]]; then
  mono FreightDesk.Jobs/bin/Release/FreightDesk.Jobs.exe install $site/App_Data Database
fi
cp FreightDesk.Host/bin/Release/FreightDesk.Host.exe $site/bin

echo "Built in $build"
mono $site/bin/FreightDesk.Host.exe $site "$port" &
wait $!
