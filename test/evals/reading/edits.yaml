# Held-out replies to a design, which `--only edits` scores. The form is that of development-stories.yaml.
[]
