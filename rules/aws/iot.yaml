resources:
  aws_iot_thing: {class: stateful}
  aws_iot_ca_certificate: {class: stateful}
  aws_iot_certificate: {class: stateful, secret: [private_key]}
  aws_iot_policy_attachment: {class: disposable}
  aws_iot_thing_group_membership: {class: disposable}
  aws_iot_thing_principal_attachment: {class: disposable}
  aws_iot_logging_options: {class: disposable}
  aws_iot_topic_rule: {class: disposable, unique: [name, region]}
