packages:
  - packages/*
  - apps/*
  - examples/*
  - bench
  - e2e
  - tools

onlyBuiltDependencies:
  - bun
  - esbuild
  - node-pty
