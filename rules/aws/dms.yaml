resources:
  aws_dms_replication_instance: {unique: [replication_instance_id, region], handles: [replication_instance_arn], held_by: [aws_dms_replication_task]}
  aws_dms_endpoint: {unique: [endpoint_id, region], handles: [endpoint_arn], held_by: [aws_dms_replication_task]}
  aws_dms_replication_task: {unique: [replication_task_id, region]}
  aws_dms_replication_subnet_group: {class: disposable, unique: [replication_subnet_group_id, region], held_by: [aws_dms_replication_instance]}
  aws_dms_event_subscription: {class: disposable}

rules:
  - id: aws.dms.name-case
    types: [aws_dms_replication_instance, aws_dms_replication_subnet_group]
    paths: [replication_instance_id, replication_subnet_group_id, preferred_maintenance_window]
    case: true
    why: DMS stores identifiers and windows in lower case.
    fix: Write the value in lower case.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/dms_replication_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/dms_replication_subnet_group.html.markdown
    examples:
      - {before: migrate, after: Migrate, is: spurious}
      - {before: migrate, after: Migrate-2, is: real}

  - id: aws.dms.json
    types: [aws_dms_replication_task, aws_dms_replication_config, aws_dms_s3_endpoint]
    paths: [table_mappings, replication_task_settings, replication_settings, supplemental_settings, external_table_definition]
    document: json
    why: The value is JSON, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/dms/replication_task.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/dms/replication_config.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/dms/s3_endpoint.go
    examples:
      - {before: '{"rules":[{"rule-id":"1","rule-action":"include"}]}', after: '{"rules": [{"rule-action": "include", "rule-id": "1"}]}', is: spurious}
      - {before: '{"rules":[{"rule-id":"1","rule-action":"include"}]}', after: '{"rules": [{"rule-action": "exclude", "rule-id": "1"}]}', is: real}

  - id: aws.dms.log-location
    types: [aws_dms_replication_task, aws_dms_replication_config]
    paths: [replication_task_settings.Logging.CloudWatchLogGroup, replication_task_settings.Logging.CloudWatchLogStream,
            replication_settings.Logging.CloudWatchLogGroup, replication_settings.Logging.CloudWatchLogStream]
    volatile: {may_vanish: true, planned: always}
    why: DMS names the task's log group and stream itself, and they cannot be set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/dms/func.suppressEquivalentTaskSettings.goindex
      - https://github.com/hashicorp/terraform-provider-aws/blob/8ed5795968/CHANGELOG.md?plain=1#L1537
    examples:
      - {before: '{"Logging":{"EnableLogging":true,"CloudWatchLogGroup":"dms-tasks-a"}}', after: '{"Logging":{"EnableLogging":true}}',
         path: replication_task_settings, is: spurious}
      - {before: '{"Logging":{"EnableLogging":true,"CloudWatchLogGroup":"dms-tasks-a"}}', after: '{"Logging":{"EnableLogging":false}}',
         path: replication_task_settings, is: real}

  - id: aws.dms.log-component-order
    types: [aws_dms_replication_task, aws_dms_replication_config]
    paths: [replication_task_settings.Logging.LogComponents, replication_settings.Logging.LogComponents]
    unordered: {key: [Id]}
    why: DMS lists log components in an order of its own.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/dms/func.normalizeLogComponents.goindex
    examples:
      - {before: '{"Logging":{"LogComponents":[{"Id":"IO"},{"Id":"SORTER"}]}}', after: '{"Logging":{"LogComponents":[{"Id":"SORTER"},{"Id":"IO"}]}}',
         path: replication_task_settings, is: spurious}
      - {before: '{"Logging":{"LogComponents":[{"Id":"IO"},{"Id":"SORTER"}]}}', after: '{"Logging":{"LogComponents":[{"Id":"SORTER"}]}}',
         path: replication_task_settings, is: real}

  - id: aws.dms.null-settings
    types: [aws_dms_replication_task, aws_dms_replication_config]
    paths: ['replication_task_settings.**', 'replication_settings.**']
    default: {values: [null]}
    why: DMS returns every setting that is not in use as null.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/dms/func.taskSettingsEqual.goindex
    examples:
      - {before: '{"BeforeImageSettings":null,"Logging":{}}', after: '{"Logging":{}}', path: replication_task_settings, is: spurious}
      - {before: '{"BeforeImageSettings":{"EnableBeforeImage":true},"Logging":{}}', after: '{"Logging":{}}', path: replication_task_settings, is: real}

  - id: aws.dms.connection-attribute-order
    types: [aws_dms_endpoint]
    paths: [extra_connection_attributes]
    # The statements of a script are separated by semicolons too, and their order counts.
    matches: '\s*(\w+=[^;]*(;\s*|$))*'
    document: {separator: ';'}
    unordered: true
    why: DMS returns the attributes in an order of its own.
    source: https://github.com/hashicorp/terraform-provider-aws/pull/16827
    examples:
      - {before: 'a=1;b=2', after: 'b=2; a=1', is: spurious}
      - {before: 'a=1;b=2', after: 'b=1; a=2', is: real}
      - {before: 'afterConnectScript=SET a=1;SET b=a;SET a=2', after: 'afterConnectScript=SET a=1;SET a=2;SET b=a', is: real}

  - id: aws.dms.enum-case
    types: [aws_dms_s3_endpoint, aws_dms_endpoint]
    paths: [endpoint_type, canned_acl_for_objects, compression_type, date_partition_delimiter, date_partition_sequence]
    case: true
    why: DMS reports these names in another letter case than it accepts.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/dms/s3_endpoint.go
    examples:
      - {before: TARGET, after: target, is: spurious}
      - {before: SOURCE, after: target, is: real}
