# Sets $release to the commit that the two promises in docs/architecture.md are checked against.
release=2b2b0af8dc87bdaea1a31eecac07e0ba718e929d

has_release() { git cat-file -e "$release^{commit}" 2>/dev/null; }
if ! has_release && [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" = true ]; then
  git fetch --quiet --unshallow || true
fi
if ! has_release; then
  echo "This check needs the released commit $release. Run it in a git clone with the whole history." >&2
  exit 1
fi
