resources:
  aws_cloudtrail: {unique: [name, region]}
  aws_cloudtrail_event_data_store: {class: stateful, unique: [name, region], protection: {termination_protection_enabled: true}}

rules:
  - id: aws.cloudtrail.selector-default
    types: [aws_cloudtrail]
    paths: [event_selector]
    default: {values: [[{read_write_type: All, include_management_events: true, data_resource: [], exclude_management_event_sources: []}],
                       [{read_write_type: All, include_management_events: true, data_resource: []}]]}
    why: A trail without selectors logs all management events, and the provider does not store that selector.
    fix: Leave the block out.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/3697
      - https://github.com/hashicorp/terraform-provider-aws/issues/4040
    examples:
      - {before: [], after: [{read_write_type: All, include_management_events: true, data_resource: []}], is: spurious}
      - {before: [], after: [{read_write_type: WriteOnly, include_management_events: true, data_resource: []}], is: real}

  - id: aws.cloudtrail.field-order
    types: [aws_cloudtrail, aws_cloudtrail_event_data_store]
    paths: [advanced_event_selector.field_selector]
    unordered: true
    why: An event must meet every field selector, whatever their order.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudtrail/cloudtrail.go
    examples:
      - {before: [{field: a, equals: [x]}, {field: b, equals: [z]}], after: [{field: b, equals: [z]}, {field: a, equals: [x]}], is: spurious}
      - {before: [{field: a, equals: [x]}, {field: b, equals: [z]}], after: [{field: b, equals: [x]}, {field: a, equals: [z]}], is: real}
