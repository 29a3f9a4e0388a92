resources:
  aws_connect_instance: {class: stateful}
  aws_connect_phone_number: {class: stateful}
  aws_customerprofiles_domain: {class: stateful}
  aws_customerprofiles_profile: {class: stateful}
  aws_pinpoint_app: {class: stateful}
  aws_pinpointsmsvoicev2_phone_number: {class: stateful}
  aws_pinpointsmsvoicev2_opt_out_list: {class: stateful}
  aws_connect_bot_association: {class: disposable}
  aws_connect_lambda_function_association: {class: disposable}
  aws_connect_phone_number_contact_flow_association: {class: disposable}

rules:
  - id: aws.connect.flow-json
    types: [aws_connect_contact_flow, aws_connect_contact_flow_module]
    paths: [content]
    document: json
    why: The flow is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/connect/contact_flow.go
    examples:
      - {before: '{"StartAction":"a"}', after: '{ "StartAction": "a" }', is: spurious}
      - {before: '{"StartAction":"a"}', after: '{ "StartAction": "b" }', is: real}

  - id: aws.connect.desk-number-unused
    types: [aws_connect_user]
    paths: [phone_config.desk_phone_number]
    when: {phone_type: SOFT_PHONE}
    inert: true
    why: A soft phone has no desk number.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/connect/user.go
    examples:
      - {before: [{phone_type: SOFT_PHONE}], after: [{phone_type: SOFT_PHONE, desk_phone_number: '+15550100'}], path: phone_config, is: spurious}
      - {before: [{phone_type: DESK_PHONE}], after: [{phone_type: DESK_PHONE, desk_phone_number: '+15550100'}], path: phone_config, is: real}
