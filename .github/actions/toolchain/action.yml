name: Toolchain
description: Puts GCC 16, CMake 4.4, Node.js 26 and micromamba on PATH. The npm scripts install the rest.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        environment-name: build
        create-args: gxx=16 cmake=4.4 nodejs=26
        init-shell: none
    - run: echo "$MAMBA_ROOT_PREFIX/envs/build/bin" >> "$GITHUB_PATH"
      shell: bash
    - uses: actions/cache@v5
      with:
        path: ~/.cache/gridnim
        key: gridnim-${{ github.job }}-${{ hashFiles('scripts/*.ts') }}
