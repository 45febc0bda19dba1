name: {{ title }}
uuid: {{ uuid }}
source: fire-escape
license: cc by
rights_owner: The fire-escape contributors (MIT licence)
{{ "validation: custom" if prints_route else "validator_flags: case_sensitive" }}
limits:
  memory: {{ [megabytes, 512] | max }}
