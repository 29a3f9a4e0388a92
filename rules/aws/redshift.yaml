resources:
  aws_redshift_cluster: {class: stateful, unique: [cluster_identifier, region]}
  aws_redshift_cluster_snapshot: {class: stateful}
  aws_redshiftserverless_namespace: {class: stateful, unique: [namespace_name, region]}
  aws_redshiftserverless_snapshot: {class: stateful}
  aws_redshiftserverless_workgroup: {unique: [workgroup_name, region]}
  aws_redshift_parameter_group: {class: disposable, unique: [name, region], held_by: [aws_redshift_cluster]}
  aws_redshift_subnet_group: {class: disposable, unique: [name, region], held_by: [aws_redshift_cluster]}
  aws_redshift_authentication_profile: {class: disposable}
  aws_redshift_cluster_iam_roles: {class: disposable}
  aws_redshift_endpoint_authorization: {class: disposable}
  aws_redshift_event_subscription: {class: disposable}
  aws_redshift_logging: {class: disposable}
  aws_redshift_partner: {class: disposable}
  aws_redshift_resource_policy: {class: disposable}
  aws_redshift_scheduled_action: {class: disposable}
  aws_redshift_snapshot_schedule: {class: disposable}
  aws_redshift_snapshot_schedule_association: {class: disposable}
  aws_redshift_usage_limit: {class: disposable}
  aws_redshiftdata_statement: {class: disposable}
  aws_redshiftserverless_resource_policy: {class: disposable}
  aws_redshiftserverless_usage_limit: {class: disposable}
  aws_redshift_security_group: {class: disposable, legacy: aws before 5.0}

rules:
  - id: aws.redshift.name-case
    types: [aws_redshift_cluster]
    paths: [preferred_maintenance_window, cluster_identifier, cluster_subnet_group_name, cluster_parameter_group_name]
    case: true
    why: Redshift stores windows and identifiers in lower case.
    fix: Write the value in lower case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/redshift/cluster.go
    examples:
      - {before: 'sat:10:00-sat:10:30', after: 'Sat:10:00-Sat:10:30', is: spurious}
      - {before: 'sat:10:00-sat:10:30', after: 'Sun:10:00-Sun:10:30', is: real}

  - id: aws.redshift.aqua-retired
    types: [aws_redshift_cluster]
    paths: [aqua_configuration_status]
    alias: [[auto, enabled, disabled]]
    why: The setting is retired, and Redshift always reports auto.
    fix: Leave aqua_configuration_status out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/redshift/cluster.go
    examples:
      - {before: auto, after: disabled, is: spurious}
      - {before: {aqua_configuration_status: auto, number_of_nodes: 4}, after: {aqua_configuration_status: disabled, number_of_nodes: 2}, path: ., is: real}

  - id: aws.redshift.logging-off
    types: [aws_redshift_cluster]
    paths: [logging]
    legacy: aws before 6.0
    disabled: {enable: false}
    why: Logging that is switched off and no logging block describe the same cluster.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/redshift/cluster.go
    examples:
      - {before: [{enable: false}], after: [], is: spurious}
      - {before: [{enable: true, bucket_name: logs}], after: [], is: real}

  - id: aws.redshift.parameter-order
    types: [aws_redshiftserverless_workgroup, aws_redshift_parameter_group]
    paths: [config_parameter, parameter]
    unordered: true
    why: Redshift lists parameters in an order of its own.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md
    examples:
      - {before: [{parameter_key: a, parameter_value: '1'}, {parameter_key: b, parameter_value: '2'}],
         after: [{parameter_key: b, parameter_value: '2'}, {parameter_key: a, parameter_value: '1'}],
         is: spurious}
      - {before: [{parameter_key: a, parameter_value: '1'}, {parameter_key: b, parameter_value: '2'}],
         after: [{parameter_key: b, parameter_value: '1'}, {parameter_key: a, parameter_value: '2'}],
         is: real}

  - id: aws.redshift.namespace-role-wrapper
    types: [aws_redshiftserverless_namespace]
    paths: [iam_roles]
    rewrite: [{from: '^IamRole\(applyStatus=in-sync, iamRoleArn=(arn:[^)]+)\)$', to: '\1'}]
    unordered: true
    why: The service wraps each role's ARN in a status string.
    fix: Upgrade the provider to 5.2 or later.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/redshiftserverless/namespace.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md
    examples:
      - {before: ['IamRole(applyStatus=in-sync, iamRoleArn=arn:aws:iam::1:role/etl)'], after: ['arn:aws:iam::1:role/etl'], is: spurious}
      - {before: ['IamRole(applyStatus=in-sync, iamRoleArn=arn:aws:iam::1:role/etl)'], after: ['arn:aws:iam::2:role/etl'], is: real}

  - id: aws.redshift.profile-json
    types: [aws_redshift_authentication_profile]
    paths: [authentication_profile_content]
    document: json
    why: The profile is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/redshift/authentication_profile.go
    examples:
      - {before: '{"App_ID":"a","Client_ID":"c"}', after: '{"Client_ID": "c", "App_ID": "a"}', is: spurious}
      - {before: '{"App_ID":"a","Client_ID":"c"}', after: '{"Client_ID": "a", "App_ID": "c"}', is: real}
