resources:
  aws_mq_broker: {class: stateful, unique: [broker_name, region]}

rules:
  - id: aws.mq.name-case
    types: [aws_mq_broker, aws_mq_configuration]
    paths: [engine_type, authentication_strategy, storage_type, deployment_mode, maintenance_window_start_time.day_of_week]
    case: true
    why: Amazon MQ accepts these names in any letter case and reports one spelling.
    fix: Use the spelling that the service reports.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/broker.go
    examples:
      - {before: ActiveMQ, after: ACTIVEMQ, is: spurious}
      - {before: ActiveMQ, after: RABBITMQ, is: real}

  - id: aws.mq.version-patch
    types: [aws_mq_broker, aws_mq_configuration]
    paths: [engine_version]
    matches: '\d+\.\d+(\.\d+)?'
    shorthand: version
    why: Amazon MQ takes a major.minor version and reports the patch release that it chose.
    fix: Upgrade the provider to 5.68 or later.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/38930
      - https://github.com/hashicorp/terraform-provider-aws/issues/42516
    examples:
      - {before: 3.13.6, after: '3.13', is: spurious}
      - {before: '3.13', after: 3.13.6, in: drift, is: spurious}
      - {before: '3.12', after: 3.13.12, in: drift, is: real}

  - id: aws.mq.logs-off
    types: [aws_mq_broker]
    paths: [logs]
    disabled: {general: [false, null], audit: [false, null]}
    why: Logs that are switched off and no block describe the same broker.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/broker.go
    examples:
      - {before: [{general: false, audit: 'false'}], after: [], is: spurious}
      - {before: [{general: false, audit: 'true'}], after: [], is: real}

  - id: aws.mq.audit-default
    types: [aws_mq_broker]
    paths: [logs.audit]
    default: {values: ['', 'false']}
    why: Audit logs are off unless asked for.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/broker.go
    examples:
      - {before: [{general: true, audit: 'false'}], after: [{general: true, audit: ''}], path: logs, is: spurious}
      - {before: [{general: true, audit: 'true'}], after: [{general: true, audit: ''}], path: logs, is: real}

  - id: aws.mq.encryption-default
    types: [aws_mq_broker]
    paths: [encryption_options]
    default: {block: {use_aws_owned_key: true}}
    why: A broker uses an AWS-owned key unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/broker.go
    examples:
      - {before: [{use_aws_owned_key: true, kms_key_id: ''}], after: [], is: spurious}
      - {before: [{use_aws_owned_key: false, kms_key_id: ''}], after: [], is: real}

  - id: aws.mq.user-order
    types: [aws_mq_broker]
    paths: [user]
    unordered: {key: [username]}
    why: Users are a set, identified by name.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/broker.go
    examples:
      - {before: [{username: a, groups: [admin]}, {username: b}], after: [{username: b}, {username: a, groups: [admin]}], is: spurious}
      - {before: [{username: a, groups: [admin]}, {username: b}], after: [{username: b, groups: [admin]}, {username: a}], is: real}

  - id: aws.mq.user-off-by-default
    types: [aws_mq_broker]
    paths: [user.replication_user, user.console_access]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.mq.configuration-xml
    types: [aws_mq_configuration]
    paths: [data]
    matches: '(?s)\s*<.*'
    document: xml
    why: Amazon MQ lays the XML out in its own way.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/configuration.go
    examples:
      - {before: '<broker a="1" b="2"><plugins/></broker>', after: "<broker b=\"2\" a=\"1\">\n  <plugins></plugins>\n</broker>", is: spurious}
      - {before: '<broker><a/><b/></broker>', after: '<broker><b/><a/></broker>', is: real}

  - id: aws.mq.revision-follows
    types: [aws_mq_configuration]
    paths: [latest_revision]
    computed: true
    why: The revision follows the configuration's data.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mq/configuration.go
    examples:
      - {before: {data: '<a/>', latest_revision: 1}, after: {data: '<a></a>', latest_revision: (unknown)}, path: ., is: spurious}
      - {before: {data: '<a/>', latest_revision: 1}, after: {data: '<b/>', latest_revision: (unknown)}, path: ., is: real}
