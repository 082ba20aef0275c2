literal_enums: true
use_path_prefixes_for_title_model_names: false
post_hooks: []
content_type_overrides:
  application/openmetrics-text: text/plain
  application/zip: application/octet-stream
