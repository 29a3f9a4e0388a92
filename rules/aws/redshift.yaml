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

  - id: aws.redshift.filled-in-no-limit
    types: [aws_redshift_cluster, aws_redshift_cluster_snapshot, aws_redshiftserverless_snapshot]
    paths: [manual_snapshot_retention_period, retention_period]
    default: {values: [-1], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceClusterSnapshot.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceSnapshot.goindex
    examples:
      - {before: null, after: -1, is: spurious}
      - {before: 7, after: -1, is: real}

  - id: aws.redshift.filled-in-current
    types: [aws_redshift_cluster]
    paths: [maintenance_track_name]
    default: {values: [current], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
    examples:
      - {before: '', after: current, is: spurious}
      - {before: trailing, after: current, is: real}

  - id: aws.redshift.filled-in-log
    types: [aws_redshift_usage_limit, aws_redshiftserverless_usage_limit]
    paths: [breach_action]
    default: {values: [log], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceUsageLimit.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceUsageLimit.goindex
    examples:
      - {before: '', after: log, is: spurious}
      - {before: disable, after: log, is: real}

  - id: aws.redshift.filled-in-monthly
    types: [aws_redshift_usage_limit, aws_redshiftserverless_usage_limit]
    paths: [period]
    default: {values: [monthly], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceUsageLimit.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceUsageLimit.goindex
    examples:
      - {before: '', after: monthly, is: spurious}
      - {before: daily, after: monthly, is: real}

  - id: aws.redshift.switches-filled-in
    types: [aws_redshift_cluster, aws_redshift_endpoint_authorization, aws_redshift_scheduled_action, aws_redshift_snapshot_schedule]
    paths: [apply_immediately, availability_zone_relocation_enabled, multi_az, skip_final_snapshot, force_delete, target_action.resize_cluster.classic,
      force_destroy]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceEndpointAuthorization.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceScheduledAction.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.redshift.switches-unset
    types: [aws_redshift_cluster, aws_redshiftserverless_namespace]
    paths: [manage_master_password, manage_admin_password]
    default: false
    why: The provider stores false for this switch where it is not set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceNamespace.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.redshift.redshiftserverless-workgroup-switches-unset
    types: [aws_redshiftserverless_workgroup]
    paths: [enhanced_vpc_routing, publicly_accessible]
    default: false
    why: The provider stores false for this switch where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceWorkgroup.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.redshift.numbers-unset
    types: [aws_redshiftserverless_workgroup]
    paths: [max_capacity]
    default: {values: [0], side: stored}
    why: The provider stores 0 for this number where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceWorkgroup.goindex
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}

  - id: aws.redshift.moving-records
    types: [aws_redshift_cluster]
    paths: [cluster_revision_number]
    volatile: true
    why: AWS moves this read-only time or counter by itself.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
    examples:
      - {before: '1044', after: '1051', is: spurious}
      - {before: '1044', after: '', is: real}

  - id: aws.redshift.set-members
    types: [aws_redshift_cluster, aws_redshift_endpoint_authorization, aws_redshift_snapshot_schedule, aws_redshiftserverless_workgroup]
    paths: [iam_roles, vpc_security_group_ids, vpc_ids, definitions, security_group_ids, subnet_ids]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceEndpointAuthorization.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceSnapshotSchedule.goindex
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.redshift.redshiftserverless-namespace-set-members
    types: [aws_redshiftserverless_namespace]
    paths: [log_exports]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceNamespace.goindex
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.redshift.assigned-values
    types: [aws_redshift_cluster, aws_redshift_endpoint_authorization, aws_redshift_snapshot_schedule, aws_redshiftserverless_namespace,
      aws_redshiftserverless_workgroup]
    paths: [cluster_namespace_arn, cluster_nodes, cluster_public_key, cluster_revision_number, dns_name, endpoint, master_password_secret_arn,
      allowed_all_vpcs, endpoint_count, grantee, grantor, identifier_prefix, admin_password_secret_arn, namespace_id, workgroup_id]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceCluster.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceEndpointAuthorization.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceSnapshotSchedule.goindex
    examples:
      - {path: ., before: {cluster_namespace_arn: a, region: ''}, after: {cluster_namespace_arn: (unknown), region: null}, is: spurious}
      - {path: ., before: {cluster_namespace_arn: a}, after: {cluster_namespace_arn: (unknown)}, is: real}

  - id: aws.redshift.redshift-cluster-snapshot-assigned-values
    types: [aws_redshift_cluster_snapshot, aws_redshiftserverless_snapshot]
    paths: [kms_key_id, owner_account, accounts_with_provisioned_restore_access, accounts_with_restore_access, admin_username, namespace_arn]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshift/func.resourceClusterSnapshot.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/redshiftserverless/func.resourceSnapshot.goindex
    examples:
      - {path: ., before: {kms_key_id: a, region: ''}, after: {kms_key_id: (unknown), region: null}, is: spurious}
      - {path: ., before: {kms_key_id: a}, after: {kms_key_id: (unknown)}, is: real}
