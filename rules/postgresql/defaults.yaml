rules:
  - id: postgresql.default.minus-1
    types: [postgresql_role, postgresql_database]
    paths: [connection_limit]
    default: {values: [-1], side: configured}
    why: Left out, this setting is -1.
    source:
      - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_role.go
      - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_database.go
    examples:
      - {before: null, after: -1, is: spurious}
      - {before: 0, after: -1, is: real}

  - id: postgresql.default.infinity
    types: [postgresql_role]
    paths: [valid_until]
    default: {values: ["", infinity]}
    why: Left out, this setting is infinity.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_role.go
    examples:
      - {before: "", after: infinity, is: spurious}
      - {before: "2030-01-01", after: infinity, is: real}

  - id: postgresql.default.unsafe
    types: [postgresql_function]
    paths: [parallel]
    default: {values: ["", UNSAFE]}
    why: Left out, this setting is UNSAFE.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_function.go
    examples:
      - {before: "", after: UNSAFE, is: spurious}
      - {before: SAFE, after: UNSAFE, is: real}

  - id: postgresql.default.volatile
    types: [postgresql_function]
    paths: [volatility]
    default: {values: ["", VOLATILE]}
    why: Left out, this setting is VOLATILE.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_function.go
    examples:
      - {before: "", after: VOLATILE, is: spurious}
      - {before: STABLE, after: VOLATILE, is: real}
