resources:
  aws_cloudformation_stack: {unique: [name, region]}
  aws_cloudformation_stack_set: {unique: [name, region]}

rules:
  - id: aws.cloudformation.noecho
    types: [aws_cloudformation_stack, aws_cloudformation_stack_set, aws_cloudformation_stack_set_instance, aws_cloudformation_stack_instances,
            aws_serverlessapplicationrepository_cloudformation_stack]
    paths: ['parameters["*"]', 'parameter_overrides["*"]']
    masked: '\*{4}'
    why: CloudFormation returns four asterisks for a NoEcho parameter.
    fix: 'Pass the secret as a dynamic reference. Do not use ignore_changes: the next update would send the asterisks as the value.'
    source:
      - https://github.com/hashicorp/terraform/issues/4335
      - https://github.com/hashicorp/terraform-provider-aws/issues/29405
    examples:
      - {before: '****', after: made-up-pw, path: 'parameters["AdminPassword"]', is: spurious}
      - {before: '*', after: app.example.com, path: 'parameters["AllowedOrigin"]', is: real}

  - id: aws.cloudformation.template
    types: [aws_cloudformation_stack, aws_cloudformation_stack_set, aws_config_conformance_pack, aws_config_organization_conformance_pack]
    paths: [template_body]
    document: yaml
    why: The template is JSON or YAML, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudformation/stack_set.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/conformance_pack.go
    examples:
      - {before: '{"Resources":{"Q":{"Type":"AWS::SQS::Queue"}}}', after: '{ "Resources": { "Q": { "Type": "AWS::SQS::Queue" } } }', is: spurious}
      - {before: 'Value: !Ref Queue', after: 'Value: !Sub Queue', is: real}
      - {before: 'Value: !Ref Queue', after: 'Value: Queue', is: real}

  - id: aws.cloudformation.stack-policy-json
    types: [aws_cloudformation_stack]
    paths: [policy_body]
    document: json
    why: The stack policy is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudformation/stack.go
    examples:
      - {before: '{"Statement":[{"Effect":"Deny"}]}', after: '{ "Statement": [{ "Effect": "Deny" }] }', is: spurious}
      - {before: '{"Statement":[{"Effect":"Deny"}]}', after: '{ "Statement": [{ "Effect": "Allow" }] }', is: real}

  - id: aws.cloudformation.outputs-follow
    types: [aws_cloudformation_stack]
    paths: [outputs]
    computed: true
    why: The provider marks the outputs unknown on every update.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudformation/stack.go
    examples:
      - {before: {parameters: {Key: '****'}, outputs: {a: b}}, after: {parameters: {Key: made-up-key}, outputs: (unknown)}, path: ., is: spurious}
      - {before: {parameters: {Size: '1'}, outputs: {a: b}}, after: {parameters: {Size: '2'}, outputs: (unknown)}, path: ., is: real}

  - id: aws.cloudformation.managed-execution-off
    types: [aws_cloudformation_stack_set]
    paths: [managed_execution]
    disabled: {active: false}
    why: A block that is switched off and no block describe the same stack set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudformation/stack_set.go
    examples:
      - {before: [{active: false}], after: [], is: spurious}
      - {before: [{active: true}], after: [], is: real}
