# The plan of one migration. Edit it, then run `bridge migrate --out THIS_FOLDER`.
version: 1
name: {{ self::quoted(plan.name) }}
scan: {{ self::quoted_path(plan.scan) }}
slices: [{% for slice in plan.slices %}{{ self::quoted(slice) }}{% if !loop.last %}, {% endif %}{% endfor %}]
to: {{ plan.to.id() }}

# Delete a line to leave that endpoint on the old system.
endpoints:
{%- for endpoint in plan.endpoints %}
  - {{ self::quoted(endpoint) }}
{%- endfor %}

# A run skips the steps that are done. `--until STEP` stops after one, and `--from STEP` does it again.
steps:
  - contract  # architect: fixes the signatures in contract.json
  - code      # coder: writes service/ by rule
  - package   # packager: writes the Dockerfile, the CI workflow and the nginx routes
  - record    # tester: if no recording is named, records reads from the old system
  - gates     # all: build, test, replay, review and repair; then verdict.json and CHECKLIST.md

# Mapping and support files for your own libraries.
mappings: [{% for path in plan.mappings %}{{ self::quoted_path(path) }}{% if !loop.last %}, {% endif %}{% endfor %}]

# Folders of `bridge tests record`. A replay sends their writes too.
recordings: [{% for path in plan.recordings %}{{ self::quoted_path(path) }}{% if !loop.last %}, {% endif %}{% endfor %}]

# A copy of the old system with data that can be thrown away. Each replay needs that data afresh.
# Commands run in this folder. {port} is a free port, {scratch} an empty folder and {out} this one.
old-system:
{%- if let Some(url) = plan.old_system.url %}
  url: {{ self::quoted(url) }}
{%- else %}
  # url: http://127.0.0.1:{port}/shop
{%- endif %}
  # start: [path/to/run.sh, "{port}"]   # serves until Bridge ends it
  # reset: [path/to/restore-data.sh]    # or: restores the data of one that keeps running

# For the new service and those commands; {old-url} is the URL above. Keep secrets in your own environment.
environment:
  # NAME: value

# For a coder that is a model or an agent.
repair:
  rounds: {{ plan.repair.rounds }}
  tokens: {{ plan.repair.tokens }}

review:
  fails-at: mandatory  # or optional, potential, never
  covers: edits        # or all: findings in what the rules carried over fail too

