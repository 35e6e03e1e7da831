#!/bin/sh
# Runs the installed Maven. Without one, it first downloads the release in .mvn/wrapper/maven-wrapper.properties.
set -eu

if command -v mvn >/dev/null 2>&1; then
  exec mvn "$@"
fi

property() {
  sed -n "s/^$1=//p" "$(dirname "$0")/.mvn/wrapper/maven-wrapper.properties"
}

url=$(property distributionUrl)
release=$(basename "$url" -bin.tar.gz)
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/bucketscope

if [ ! -x "$cache/$release/bin/mvn" ]; then
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  echo "Downloading $url" >&2
  if command -v curl >/dev/null 2>&1; then
    curl -fsSL --retry 3 -o "$scratch/maven.tar.gz" "$url"
  elif command -v wget >/dev/null 2>&1; then
    wget -q -O "$scratch/maven.tar.gz" "$url"
  else
    echo "Install Maven, curl or wget." >&2
    exit 1
  fi
  sum=$( (sha512sum 2>/dev/null || shasum -a 512) <"$scratch/maven.tar.gz" | cut -d ' ' -f 1)
  if [ "$sum" != "$(property distributionSha512Sum)" ]; then
    echo "The download does not match its checksum." >&2
    exit 1
  fi
  tar -xzf "$scratch/maven.tar.gz" -C "$scratch"
  mv "$scratch/$release" "$cache/"
  rm -rf "$scratch"
fi

exec "$cache/$release/bin/mvn" "$@"
