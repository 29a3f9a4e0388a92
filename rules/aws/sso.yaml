resources:
  aws_directory_service_conditional_forwarder: {class: disposable}
  aws_directory_service_directory: {class: stateful, secret: [password]}
  aws_directory_service_log_subscription: {class: disposable}
  aws_directory_service_radius_settings: {class: disposable, secret: [shared_secret]}
  aws_identitystore_group: {unique: [display_name, identity_store_id, region]}
  aws_identitystore_group_membership: {class: disposable}
  aws_identitystore_user: {class: stateful, unique: [user_name, identity_store_id, region]}
  aws_ssoadmin_account_assignment: {class: disposable}
  aws_ssoadmin_application_access_scope: {class: disposable}
  aws_ssoadmin_application_assignment: {class: disposable}
  aws_ssoadmin_application_assignment_configuration: {class: disposable}
  aws_ssoadmin_customer_managed_policy_attachment: {class: disposable}
  aws_ssoadmin_customer_managed_policy_attachments_exclusive: {class: disposable}
  aws_ssoadmin_managed_policy_attachment: {class: disposable}
  aws_ssoadmin_managed_policy_attachments_exclusive: {class: disposable}
  aws_ssoadmin_permission_set: {unique: [name, instance_arn, region]}
  aws_ssoadmin_permission_set_inline_policy: {class: disposable}
  aws_ssoadmin_permissions_boundary_attachment: {class: disposable}
  aws_verifiedpermissions_policy: {class: disposable}
  aws_verifiedpermissions_policy_store: {class: stateful, protection: {deletion_protection: ENABLED}}
  aws_verifiedpermissions_policy_template: {class: disposable}

rules:
  - id: aws.sso.inline-policy
    types: [aws_ssoadmin_permission_set_inline_policy]
    paths: [inline_policy]
    document: {format: json, dialect: iam-policy}
    why: AWS returns a policy in a layout of its own.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/28834
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/ssoadmin/permission_set_inline_policy.go
    examples:
      - {before: '{"Statement":[{"Action":["a:B","a:C"]}]}', after: '{"Statement":[{"Action":["a:C","a:B"]}]}', is: spurious}
      - {before: '{"Statement":[{"Action":["a:B","a:C"]}]}', after: '{"Statement":[{"Action":["a:C","a:B*"]}]}', is: real}

  - id: aws.sso.session-duration
    types: [aws_ssoadmin_permission_set]
    paths: [session_duration]
    format: duration
    why: Both ISO 8601 spellings give the same length of session.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/website/docs/r/ssoadmin_permission_set.html.markdown
    examples:
      - {before: PT1H, after: PT60M, is: spurious}
      - {before: PT30M, after: P30M, is: real}

  - id: aws.sso.filled-in-root-path
    types: [aws_ssoadmin_customer_managed_policy_attachment, aws_ssoadmin_permissions_boundary_attachment]
    paths: [customer_managed_policy_reference.path, permissions_boundary.customer_managed_policy_reference.path]
    default: {values: [/], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssoadmin/func.resourceCustomerManagedPolicyAttachment.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssoadmin/func.resourcePermissionsBoundaryAttachment.goindex
    examples:
      - {before: '', after: /, is: spurious}
      - {before: /team/, after: /, is: real}

  - id: aws.sso.filled-in-pt1h
    types: [aws_ssoadmin_permission_set]
    paths: [session_duration]
    default: {values: [PT1H], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssoadmin/func.resourcePermissionSet.goindex
    examples:
      - {before: '', after: PT1H, is: spurious}
      - {before: PT8H, after: PT1H, is: real}

  - id: aws.sso.switches-filled-in
    types: [aws_directory_service_directory, aws_identitystore_user]
    paths: [enable_sso, enable_directory_data_access, addresses.primary, emails.primary, phone_numbers.primary]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ds/func.resourceDirectory.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/identitystore/func.resourceUser.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.sso.assigned-values
    types: [aws_directory_service_directory, aws_identitystore_user]
    paths: [access_url, dns_ip_addresses, security_group_id, external_ids, user_id, user_status]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ds/func.resourceDirectory.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/identitystore/func.resourceUser.goindex
    examples:
      - {path: ., before: {access_url: a, description: ''}, after: {access_url: (unknown), description: null}, is: spurious}
      - {path: ., before: {access_url: a}, after: {access_url: (unknown)}, is: real}
