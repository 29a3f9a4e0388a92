resources:
  aws_sfn_state_machine: {unique: [name, region]}
  aws_sfn_activity: {unique: [name, region]}
  aws_sfn_alias: {class: disposable}

rules:
  - id: aws.sfn.definition-json
    types: [aws_sfn_state_machine]
    paths: [definition]
    document: json
    why: The definition is JSON, whose layout means nothing.
    fix: Build the definition with jsonencode().
    source: https://github.com/hashicorp/terraform-provider-aws/issues/29163
    examples:
      - {before: '{"StartAt":"A","States":{}}', after: "{\n  \"States\": {},\n  \"StartAt\": \"A\"\n}\n", is: spurious}
      - {before: '{"Type":"Pass","ResultPath":null}', after: '{"Type":"Pass"}', is: real}

  - id: aws.sfn.logging-off
    types: [aws_sfn_state_machine]
    paths: [logging_configuration]
    disabled: {level: 'OFF'}
    why: Logging that is off and no block describe the same state machine.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sfn/state_machine.go
    examples:
      - {before: [{level: 'OFF', include_execution_data: false}], after: [], is: spurious}
      - {before: [{level: ERROR, include_execution_data: false}], after: [], is: real}

  - id: aws.sfn.tracing-off
    types: [aws_sfn_state_machine]
    paths: [tracing_configuration]
    disabled: {enabled: false}
    why: Tracing that is off and no block describe the same state machine.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sfn/state_machine.go
    examples:
      - {before: [{enabled: false}], after: [], is: spurious}
      - {before: [{enabled: true}], after: [], is: real}

  - id: aws.sfn.publish-default
    types: [aws_sfn_state_machine]
    paths: [publish]
    default: false
    why: The provider fills in its default after an import or an upgrade.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sfn/state_machine.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: null, after: true, is: real}

  - id: aws.sfn.owned-key
    types: [aws_sfn_state_machine, aws_sfn_activity]
    paths: [encryption_configuration]
    disabled: {type: AWS_OWNED_KEY, kms_key_id: null}
    why: Step Functions reports its own key where none is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceStateMachine.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceActivity.goindex
    examples:
      - {before: [{type: AWS_OWNED_KEY}], after: [], is: spurious}
      - {before: [{type: CUSTOMER_MANAGED_KMS_KEY, kms_key_id: a}], after: [], is: real}

  - id: aws.sfn.filled-in-standard
    types: [aws_sfn_state_machine]
    paths: [type]
    default: {values: [STANDARD], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceStateMachine.goindex
    examples:
      - {before: '', after: STANDARD, is: spurious}
      - {before: EXPRESS, after: STANDARD, is: real}

  - id: aws.sfn.switches-unset
    types: [aws_sfn_state_machine]
    paths: [logging_configuration.include_execution_data]
    default: false
    why: The provider stores false for this switch where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceStateMachine.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.sfn.numbers-unset
    types: [aws_sfn_activity, aws_sfn_state_machine]
    paths: [encryption_configuration.kms_data_key_reuse_period_seconds]
    default: {values: [0], side: stored}
    why: The provider stores 0 for this number where it is not set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceActivity.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceStateMachine.goindex
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}

  - id: aws.sfn.assigned-values
    types: [aws_sfn_state_machine]
    paths: [description, name_prefix, revision_id, state_machine_version_arn, status, version_description]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sfn/func.resourceStateMachine.goindex
    examples:
      - {path: ., before: {description: a, region: ''}, after: {description: (unknown), region: null}, is: spurious}
      - {path: ., before: {description: a}, after: {description: (unknown)}, is: real}
