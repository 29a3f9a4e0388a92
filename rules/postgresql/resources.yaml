resources:
  postgresql_database: {class: stateful}
  postgresql_schema: {class: stateful}
  postgresql_replication_slot: {class: stateful}
  postgresql_physical_replication_slot: {class: stateful}
  postgresql_subscription: {class: stateful}
  postgresql_grant: {class: disposable}
  postgresql_grant_role: {class: disposable}
  postgresql_default_privileges: {class: disposable}
  postgresql_function: {class: disposable}
  postgresql_security_label: {class: disposable}
  postgresql_user_mapping: {class: disposable, secret: [options]}

rules:
  - id: postgresql.grant.all-on-tables
    types: [postgresql_grant, postgresql_default_privileges]
    paths: [privileges]
    # Without MAINTAIN the list is complete only before PostgreSQL 17, and a plan does not state the version.
    when: {object_type: table, privileges: {not: null}}
    default: {values: [[ALL], [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE]]}
    why: PostgreSQL reports ALL as the full list of privileges.
    fix: List the privileges.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/571
    examples:
      - {with: {object_type: table}, before: [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE], after: [ALL], is: spurious}
      - {with: {object_type: table}, before: [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, UPDATE], after: [ALL], is: real}
      - {with: {object_type: table}, before: [], after: [ALL], is: real}

  - id: postgresql.grant.all-on-sequences
    types: [postgresql_grant, postgresql_default_privileges]
    paths: [privileges]
    when: {object_type: sequence, privileges: {not: null}}
    default: {values: [[ALL], [SELECT, UPDATE, USAGE]]}
    why: PostgreSQL reports ALL as the full list of privileges.
    fix: List the privileges.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/helpers.go
    examples:
      - {with: {object_type: sequence}, before: [SELECT, UPDATE, USAGE], after: [ALL], is: spurious}
      - {with: {object_type: sequence}, before: [SELECT, USAGE], after: [ALL], is: real}
      - {with: {object_type: sequence}, before: [ALL], after: [], is: real}

  - id: postgresql.grant.all-on-schemas
    types: [postgresql_grant, postgresql_default_privileges]
    paths: [privileges]
    when: {object_type: schema, privileges: {not: null}}
    default: {values: [[ALL], [CREATE, USAGE]]}
    why: PostgreSQL reports ALL as the full list of privileges.
    fix: List the privileges.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/helpers.go
    examples:
      - {with: {object_type: schema}, before: [CREATE, USAGE], after: [ALL], is: spurious}
      - {with: {object_type: schema}, before: [USAGE], after: [ALL], is: real}
      - {with: {object_type: schema}, before: [], after: [ALL], is: real}

  - id: postgresql.grant.all-on-databases
    types: [postgresql_grant]
    paths: [privileges]
    when: {object_type: database, privileges: {not: null}}
    default: {values: [[ALL], [CONNECT, CREATE, TEMPORARY]]}
    why: PostgreSQL reports ALL as the full list of privileges.
    fix: List the privileges.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/helpers.go
    examples:
      - {with: {object_type: database}, before: [CONNECT, CREATE, TEMPORARY], after: [ALL], is: spurious}
      - {with: {object_type: database}, before: [CONNECT, TEMPORARY], after: [ALL], is: real}
      - {with: {object_type: database}, before: [], after: [ALL], is: real}

  - id: postgresql.grant.all-on-routines
    types: [postgresql_grant, postgresql_default_privileges]
    paths: [privileges]
    when: {object_type: [function, procedure, routine]}
    alias: [[ALL, EXECUTE]]
    why: EXECUTE is the only privilege on a routine.
    fix: Write EXECUTE.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/helpers.go
    examples:
      - {with: {object_type: function}, before: [EXECUTE], after: [ALL], is: spurious}
      - {with: {object_type: function}, before: [], after: [ALL], is: real}

  - id: postgresql.grant.temporary
    types: [postgresql_grant]
    paths: [privileges]
    alias: [[TEMPORARY, TEMP]]
    why: TEMP is short for TEMPORARY.
    fix: Write TEMPORARY.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32
    examples:
      - {before: [CONNECT, TEMPORARY], after: [CONNECT, TEMP], is: spurious}
      - {before: [CONNECT], after: [CONNECT, TEMP], is: real}

  - id: postgresql.function.keyword-case
    types: [postgresql_function]
    paths: [language, arg.mode]
    case: true
    why: The provider writes these without quotes, so PostgreSQL ignores their case.
    source:
      - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_function.go
      - https://github.com/ohmu/pgmemcache/pull/6
    examples:
      - {before: plpgsql, after: PLPGSQL, is: spurious}
      - {before: plpgsql, after: SQL, is: real}

  - id: postgresql.function.argument-mode
    types: [postgresql_function]
    paths: [arg.mode]
    default: {values: ["", IN]}
    why: An argument without a mode is an input.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548/postgresql/resource_postgresql_function.go
    examples:
      - {before: IN, after: null, is: spurious}
      - {before: OUT, after: null, is: real}

  - id: postgresql.database.encoding
    types: [postgresql_database]
    paths: [encoding]
    alias: [[UTF8, UTF-8, utf8, utf-8]]
    why: PostgreSQL accepts several spellings of an encoding and reports one.
    fix: Write UTF8.
    source: https://github.com/puppetlabs/puppetlabs-postgresql/pull/579
    examples:
      - {before: UTF8, after: utf-8, is: spurious}
      - {before: SQL_ASCII, after: UTF8, is: real}

  - id: postgresql.role.valid-until
    types: [postgresql_role]
    paths: [valid_until]
    rewrite: [{from: '^(\d{4}-\d\d-\d\d) ', to: '\1T'}, {from: '(:\d\d[+-]\d\d)$', to: '\1:00'}]
    format: timestamp
    why: PostgreSQL returns the same instant in its own notation.
    fix: Write the time as PostgreSQL returns it.
    source: https://github.com/hashicorp/terraform-provider-postgresql/pull/69
    examples:
      - {before: "2030-05-04 12:00:00+00", after: "2030-05-04T12:00:00Z", is: spurious}
      - {before: "2030-05-04 12:00:00+02", after: "2030-05-04T12:00:00Z", is: real}
