import { spawnSync } from "node:child_process";

const HAS_ALL = "import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))";

/** A Python that has these modules: CRAWLDECK_PYTHON, the one on PATH, or Debian's, which pyenv and the like hide. */
export function findPython(...modules) {
  const candidates = process.env.CRAWLDECK_PYTHON ? [process.env.CRAWLDECK_PYTHON] : ["python3", "/usr/bin/python3"];
  return candidates.find((python) => spawnSync(python, ["-c", HAS_ALL, ...modules]).status === 0);
}
