resources:
  confluent_environment: {class: stateful}
  confluent_ksql_cluster: {class: stateful}
  confluent_schema_registry_dek: {class: stateful}
  confluent_schema_registry_kek: {class: stateful}
  confluent_flink_materialized_table: {class: stateful}
  confluent_kafka_cluster: {class: stateful, protection: {deletion_protection: true}}
  confluent_kafka_topic: {class: stateful}
  confluent_connector: {secret: [config_sensitive]}
  confluent_api_key: {class: disposable}
  confluent_kafka_acl: {class: disposable}
  confluent_kafka_client_quota: {class: disposable}
  confluent_role_binding: {class: disposable}
  confluent_group_mapping: {class: disposable}
  confluent_invitation: {class: disposable}
  confluent_*_binding: {class: disposable}
  confluent_subject_config: {class: disposable}
  confluent_subject_mode: {class: disposable}

rules:
  - id: confluent.schema.json
    types: [confluent_schema]
    paths: [schema]
    when: {format: [AVRO, JSON]}
    document: json
    why: The registry returns a schema on one line.
    fix: Pass the schema through jsonencode(jsondecode(...)).
    source: https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/CHANGELOG.md
    examples:
      - {with: {format: AVRO}, before: '{"type":"enum","symbols":["A","B"]}', after: "{\n  \"type\": \"enum\",\n  \"symbols\": [\"A\", \"B\"]\n}\n", is: spurious}
      - {with: {format: AVRO}, before: '{"type":"enum","symbols":["A","B"]}', after: '{"type": "enum", "symbols": ["B", "A"]}', is: real}

  - id: confluent.schema.followers
    types: [confluent_schema]
    paths: [version, schema_identifier]
    computed: true
    why: The registry keeps the version and id of a schema that it already knows.
    source: https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/docs/resources/confluent_schema.md
    examples:
      - {path: ., before: {format: AVRO, schema: '{"type":"int"}', version: 3}, after: {format: AVRO, schema: '{"type": "int"}', version: (unknown)}, is: spurious}
      - {path: ., before: {format: AVRO, schema: '{"type":"int"}', version: 3}, after: {format: AVRO, schema: '{"type": "long"}', version: (unknown)}, is: real}

  - id: confluent.cluster.availability
    types: [confluent_kafka_cluster]
    paths: [availability]
    alias: [[SINGLE_ZONE, LOW], [MULTI_ZONE, HIGH]]
    why: Confluent renamed the availability levels with its newer billing model.
    fix: Upgrade the provider, or write the new name.
    source: https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/internal/provider/resource_kafka_cluster.go
    examples:
      - {before: LOW, after: SINGLE_ZONE, is: spurious}
      - {before: LOW, after: MULTI_ZONE, is: real}

  - id: confluent.cloud-case
    types: [confluent_flink_compute_pool, confluent_connect_artifact, confluent_flink_artifact]
    paths: [cloud]
    case: true
    why: Confluent returns the name of the cloud in its own case.
    source: https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/internal/provider/resource_flink_compute_pool.go
    examples:
      - {before: AWS, after: aws, is: spurious}
      - {before: AWS, after: gcp, is: real}

  - id: confluent.role-binding.crn-escapes
    types: [confluent_role_binding]
    paths: [crn_pattern]
    rewrite: [{from: '(?i)%3A', to: ':'}, {from: '%20', to: ' '}]
    why: Confluent escapes some characters of a resource name.
    fix: Upgrade the provider.
    source:
      - https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/internal/provider/resource_role_binding.go
      - https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/internal/provider/utils.go
    examples:
      - {before: "crn://confluent.cloud/subject=%3A.eu%3Aorders", after: "crn://confluent.cloud/subject=:.eu:orders", is: spurious}
      - {before: "crn://confluent.cloud/topic=orders", after: "crn://confluent.cloud/topic=orders*", is: real}

  - id: confluent.topic.service-settings
    types: [confluent_kafka_topic]
    paths: ['config["confluent.topic.type"]']
    default: standard
    why: Confluent adds the kind of topic to its settings.
    fix: Upgrade the provider.
    source: https://github.com/confluentinc/terraform-provider-confluent/blob/e58ae689f0/CHANGELOG.md
    examples:
      - {path: config, before: {confluent.topic.type: standard, retention.ms: "1"}, after: {retention.ms: "1"}, is: spurious}
      - {path: config, before: {cleanup.policy: compact, retention.ms: "1"}, after: {retention.ms: "1"}, is: real}

  - id: confluent.topic.fewer-partitions
    types: [confluent_kafka_topic]
    paths: [partitions_count]
    hazard: {id: apply-fails, severity: error, decreases: true}
    why: Kafka cannot lower the partition count of a topic.
    fix: Keep the count, or move the data to a new topic.
    source: https://github.com/confluentinc/terraform-provider-confluent/issues/383
    examples:
      - {before: 6, after: 3, is: hazard}
      - {before: 6, after: 12, is: safe}
