resources:
  aws_glue_catalog_database: {class: stateful, unique: [name, catalog_id, region]}
  aws_glue_catalog_table: {class: stateful, unique: [name, database_name, catalog_id, region]}
  aws_glue_catalog: {class: stateful}
  aws_glue_registry: {class: stateful}
  aws_glue_schema: {class: stateful}
  aws_glue_ml_transform: {class: stateful}
  aws_glue_job: {unique: [name, region]}
  aws_glue_workflow: {unique: [name, region]}
  aws_glue_connection: {secret: [connection_properties, athena_properties]}
  aws_glue_crawler: {class: disposable, unique: [name, region]}
  aws_glue_trigger: {class: disposable, unique: [name, region]}
  aws_glue_classifier: {class: disposable, unique: [name, region]}
  aws_glue_security_configuration: {class: disposable, unique: [name, region]}
  aws_glue_catalog_table_optimizer: {class: disposable}
  aws_glue_data_quality_ruleset: {class: disposable}
  aws_glue_partition: {class: disposable}
  aws_glue_partition_index: {class: disposable}
  aws_glue_resource_policy: {class: disposable}
  aws_glue_user_defined_function: {class: disposable}

rules:
  - id: aws.glue.name-case
    types: [aws_glue_catalog_database, aws_glue_catalog_table, aws_glue_user_defined_function]
    paths: [name, database_name]
    case: true
    why: Glue folds catalog names to lower case.
    fix: Write the name in lower case.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/7958
      - https://github.com/floci-io/floci/issues/1202
    examples:
      - {before: salesmart, after: SalesMart, is: spurious}
      - {before: 's3://lake/sales', after: 's3://lake/Sales', path: location_uri, is: real}

  - id: aws.glue.column-case
    types: [aws_glue_catalog_table]
    paths: [storage_descriptor.columns.name, partition_keys.name]
    case: true
    why: Glue folds column names to lower case.
    fix: Write the name in lower case.
    source: https://github.com/apache/flink-connector-aws/pull/206
    examples:
      - {before: userid, after: userId, is: spurious}
      - {before: [{name: a}, {name: b}], after: [{name: B}, {name: A}], path: storage_descriptor.columns, is: real}

  - id: aws.glue.iceberg-commit
    types: [aws_glue_catalog_table]
    paths: ['parameters["metadata_location"]', 'parameters["previous_metadata_location"]']
    volatile: {shape: '(s3://.+/metadata/)[^/]+\.metadata\.json'}
    why: Every write to an Iceberg table moves its metadata pointer.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/33370
    examples:
      - {before: 's3://lake/t/metadata/00001-a.metadata.json', after: 's3://lake/t/metadata/00002-b.metadata.json', is: spurious}
      - {before: 's3://lake/t/metadata/00001-a.metadata.json', after: 's3://lake/u/metadata/00002-b.metadata.json', is: real}

  - id: aws.glue.iceberg-pointer-dropped
    types: [aws_glue_catalog_table]
    paths: [parameters]
    hazard: {id: data-loss, severity: warning, before: {'["metadata_location"]': {matches: '.+'}}, after: {'["metadata_location"]': null}}
    why: Without its metadata pointer the table can no longer be read as an Iceberg table.
    fix: Add parameters to the table's ignore_changes.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/33370
    examples:
      - {before: {metadata_location: 's3://lake/t/metadata/1.json', owner: a}, after: {owner: a}, is: hazard}
      - {before: {metadata_location: 's3://lake/t/metadata/1.json', owner: a}, after: {metadata_location: 's3://lake/t/metadata/1.json', owner: b}, is: safe}

  - id: aws.glue.table-zero
    types: [aws_glue_catalog_table, aws_glue_job]
    paths: [retention, storage_descriptor.number_of_buckets, max_retries]
    default: 0
    why: The provider stores 0 where the number is not set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/catalog_table.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/job.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 7, after: null, is: real}

  - id: aws.glue.table-off-by-default
    types: [aws_glue_catalog_table]
    paths: [storage_descriptor.compressed, storage_descriptor.stored_as_sub_directories]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/catalog_table.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.glue.crawler-role-arn
    types: [aws_glue_crawler]
    paths: [role]
    shorthand: {configured: 'arn:[^:]+:iam::\d+:role/(.+)', stored: '${1}'}
    why: Glue reports the crawler's role, which must be in the same account, by name.
    fix: Give the role's name.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/crawler.go
    examples:
      - {before: crawler, after: 'arn:aws:iam::111122223333:role/crawler', is: spurious}
      - {before: crawler, after: 'arn:aws:iam::111122223333:role/admin-crawler', is: real}

  - id: aws.glue.crawler-json
    types: [aws_glue_crawler]
    paths: [configuration]
    document: json
    why: Glue returns the configuration as compact JSON.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/crawler.go
    examples:
      - {before: '{"Version":1,"CreatePartitionIndex":true}', after: '{"CreatePartitionIndex": true, "Version": 1}', is: spurious}
      - {before: '{"Version":1,"CreatePartitionIndex":true}', after: '{"CreatePartitionIndex": false, "Version": 1}', is: real}

  - id: aws.glue.crawler-version-number
    types: [aws_glue_crawler]
    paths: [configuration.Version]
    format: decimal
    why: Glue reads 1 and 1.0 as the same configuration version.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/crawler.go
      - https://github.com/hashicorp/terraform-provider-aws/issues/13595
    examples:
      - {before: '{"Version":1.0}', after: '{"Version":1}', path: configuration, is: spurious}
      - {before: '{"Version":1.0}', after: '{"Version":10}', path: configuration, is: real}

  - id: aws.glue.crawler-defaults
    types: [aws_glue_crawler]
    paths: [schema_change_policy, recrawl_policy, lineage_configuration, lake_formation_configuration]
    default: {block: {delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE, recrawl_behavior: CRAWL_EVERYTHING,
                      crawler_lineage_settings: DISABLE, use_lake_formation_credentials: false}}
    why: Glue reports its default policies when none are given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/crawler.go
    examples:
      - {before: [{delete_behavior: DEPRECATE_IN_DATABASE, update_behavior: UPDATE_IN_DATABASE}], after: [], is: spurious}
      - {before: [{delete_behavior: LOG, update_behavior: UPDATE_IN_DATABASE}], after: [], is: real}

  - id: aws.glue.trigger-state
    types: [aws_glue_trigger]
    paths: [state]
    alias: [[ACTIVATING, ACTIVATED]]
    why: The trigger has finished activating.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/glue/trigger.go
    examples:
      - {before: ACTIVATING, after: ACTIVATED, in: drift, is: spurious}
      - {before: ACTIVATED, after: DEACTIVATED, in: drift, is: real}
