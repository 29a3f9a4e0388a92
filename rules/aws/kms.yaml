resources:
  aws_kms_key: {class: stateful, handles: [arn, key_id]}
  aws_kms_replica_key: {class: stateful, handles: [arn, key_id]}
  aws_kms_external_key: {class: stateful, secret: [key_material_base64]}
  aws_kms_replica_external_key: {class: stateful, secret: [key_material_base64]}
  aws_kms_custom_key_store: {class: stateful}
  aws_cloudhsm_v2_cluster: {class: stateful}
  aws_paymentcryptography_key: {class: stateful}
  aws_kms_alias: {class: disposable, unique: [name, region]}
  aws_kms_key_policy: {class: disposable}
  aws_paymentcryptography_key_alias: {class: disposable}
  aws_kms_grant: {class: disposable, secret: [grant_token]}
  aws_kms_ciphertext: {class: disposable, secret: [plaintext]}

rules:
  - id: aws.kms.lockout-check-default
    types: [aws_kms_key, aws_kms_replica_key, aws_kms_external_key, aws_kms_replica_external_key, aws_kms_key_policy]
    paths: [bypass_policy_lockout_safety_check]
    default: false
    why: The provider fills in its default after an import or an upgrade.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kms/key.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: null, after: true, is: real}

  - id: aws.kms.deletion-window-default
    types: [aws_kms_key]
    paths: [deletion_window_in_days]
    default: 30
    why: KMS waits 30 days before deleting a key unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/kms_key.html.markdown
    examples:
      - {before: null, after: 30, is: spurious}
      - {before: null, after: 7, is: real}

  - id: aws.kms.policy-mirror
    types: [aws_kms_key]
    paths: [policy]
    mirror: {types: [aws_kms_key_policy], link: {key_id: id}, fields: {.: policy}}
    why: The key shows the policy that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kms/key_policy.go
    examples:
      - {before: '{"Id":"d"}', after: '{"Id":"a"}',
         with: {id: k},
         others: [{type: aws_kms_key_policy, values: {key_id: k, policy: '{"Id":"a"}'}}], is: spurious}
      - {before: '{"Id":"d"}', after: '{"Id":"b"}', with: {id: k}, others: [{type: aws_kms_key_policy, values: {key_id: k, policy: '{"Id":"a"}'}}], is: real}

  - id: aws.kms.target-arn
    types: [aws_kms_alias]
    paths: [target_key_id]
    shorthand: {configured: 'arn:[^:]+:kms:[^:]+:\d+:key/([^/]+)', stored: '${1}'}
    why: KMS reports an alias's target, which must be in the same account and region, by its id.
    fix: Use the key's key_id attribute.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kms/alias.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/v2.70.0/CHANGELOG.md
    examples:
      - {before: 0000aaaa-1111, after: 'arn:aws:kms:eu-west-1:1:key/0000aaaa-1111', is: spurious}
      - {before: 0000aaaa-1111, after: 'arn:aws:kms:eu-west-1:1:key/0000aaaa-1112', is: real}
