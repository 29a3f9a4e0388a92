resources:
  aws_cloudwatch_event_archive: {class: stateful, unique: [name, region]}
  aws_cloudwatch_event_bus: {unique: [name, region]}
  aws_cloudwatch_event_rule: {class: disposable, unique: [name, event_bus_name, region], held_by: [aws_cloudwatch_event_target]}
  aws_cloudwatch_event_target: {class: disposable}
  aws_cloudwatch_event_permission: {class: disposable}
  aws_cloudwatch_event_bus_policy: {class: disposable}
  aws_schemas_discoverer: {class: disposable}
  aws_schemas_registry_policy: {class: disposable}
  aws_cloudwatch_event_connection: {secret: [auth_parameters]}
  aws_pipes_pipe: {unique: [name, region]}

rules:
  - id: aws.eventbridge.pattern-json
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_archive, aws_pipes_pipe]
    paths: [event_pattern, source_parameters.filter_criteria.filter.pattern]
    document: json
    why: The pattern is JSON, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/events/rule.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/events/archive.go
    examples:
      - {before: '{"detail-type":["x"],"source":["a"]}', after: '{"source": ["a"], "detail-type": ["x"]}', is: spurious}
      - {before: '{"n":[{"numeric":[">",1,"<",9]}]}', after: '{"n":[{"numeric":["<",1,">",9]}]}', is: real}

  - id: aws.eventbridge.input-json
    types: [aws_cloudwatch_event_target]
    paths: [input]
    document: json
    why: The input is JSON, whose layout means nothing.
    fix: Build the input with jsonencode().
    source: https://github.com/hashicorp/terraform-provider-aws/issues/19604
    examples:
      - {before: '{"a":"b c"}', after: "{\n  \"a\": \"b c\"\n}\n", is: spurious}
      - {before: '{"a":"b c"}', after: '{"a":"bc"}', is: real}

  - id: aws.eventbridge.schedule-input-json
    types: [aws_scheduler_schedule]
    paths: [target.input]
    # An escaped angle bracket is no placeholder, so an input with one is compared as text.
    matches: '([^\\]|\\[^u]|\\u[^0]|\\u0[^0]|\\u00[^3]|\\u003[^cCeE])*'
    document: json
    why: The input is JSON, whose layout means nothing.
    fix: Build the input with jsonencode().
    source: https://github.com/hashicorp/terraform-provider-aws/issues/19604
    examples:
      - {before: '{"a":"b c"}', after: "{\n  \"a\": \"b c\"\n}\n", is: spurious}
      - {before: '{"a":"b c"}', after: '{"a":"bc"}', is: real}
      - before: '{"at":"<aws.scheduler.scheduled-time>"}'
        after: '{"at":"\u003caws.scheduler.scheduled-time\u003e"}'
        is: real

  - id: aws.eventbridge.template-json
    types: [aws_cloudwatch_event_target]
    paths: [input_transformer.input_template]
    # An escaped angle bracket is no placeholder, so a template with escapes is compared as text.
    matches: '[^\\]*'
    document: json
    why: The template is JSON, whose layout means nothing.
    source: https://github.com/aws-samples/aws2tf/issues/106
    examples:
      - {before: '{"at":"<time>"}', after: '{ "at": "<time>" }', is: spurious}
      - {before: '{"at":"<time>"}', after: '{"at":"\u003ctime\u003e"}', is: real}

  - id: aws.eventbridge.default-bus
    types: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target, aws_cloudwatch_event_permission]
    paths: [event_bus_name]
    default: {values: ['', default]}
    why: A rule is on the default bus unless another is named.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/events/rule.go
    examples:
      - {before: null, after: default, is: spurious}
      - {before: orders, after: default, is: real}

  - id: aws.eventbridge.ecs-off-by-default
    types: [aws_cloudwatch_event_target, aws_cloudwatch_event_rule]
    paths: [ecs_target.enable_ecs_managed_tags, ecs_target.enable_execute_command, force_destroy]
    default: false
    why: The provider fills in its default after an import or an upgrade.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/events/target.go
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/events/func.resourceRule.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.eventbridge.empty-filter
    types: [aws_pipes_pipe]
    paths: [source_parameters.filter_criteria]
    default: {block: {}}
    why: Criteria without a filter let every event through, as no criteria do.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/pipes/source_parameters.go
    examples:
      - {before: [], after: [{filter: []}], is: spurious}
      - {before: [], after: [{filter: [{pattern: '{"a":[1]}'}]}], is: real}

  - id: aws.eventbridge.schema-json
    types: [aws_schemas_schema]
    paths: [content]
    document: json
    why: The schema is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/schemas/schema.go
    examples:
      - {before: '{"openapi":"3.0.0","paths":{}}', after: '{"paths": {}, "openapi": "3.0.0"}', is: spurious}
      - {before: '{"openapi":"3.0.0","paths":{}}', after: '{"openapi": "3.0.0"}', is: real}
