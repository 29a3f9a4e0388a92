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
