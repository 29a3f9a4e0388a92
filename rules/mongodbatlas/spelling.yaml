rules:
  - id: mongodbatlas.parsed-json
    types: [mongodbatlas_search_index]
    paths: [mappings_dynamic_config, type_sets.types]
    document: json
    why: The service parses this JSON, so its layout means nothing.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/searchindex/resource_search_index.go
    examples:
      - {before: '{"a":1,"b":[1,2]}', after: '{"b": [1, 2], "a": 1}', is: spurious}
      - {before: '{"b":[1,2]}', after: '{"b":[2,1]}', is: real}
