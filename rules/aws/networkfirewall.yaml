resources:
  aws_networkfirewall_firewall: {unique: [name, region], protection: {delete_protection: true}}
  aws_networkfirewall_firewall_policy: {unique: [name, region], held_by: [aws_networkfirewall_firewall]}
  aws_networkfirewall_logging_configuration: {class: disposable}
  aws_networkfirewall_resource_policy: {class: disposable}
  aws_networkfirewall_rule_group: {class: disposable, unique: [name, type, region], held_by: [aws_networkfirewall_firewall_policy]}
  aws_networkfirewall_tls_inspection_configuration: {unique: [name, region]}

rules:
  - id: aws.networkfirewall.sets
    types: [aws_networkfirewall_firewall, aws_networkfirewall_firewall_policy, aws_networkfirewall_logging_configuration]
    paths: [availability_zone_mapping, subnet_mapping, firewall_policy.policy_variables.rule_variables, firewall_policy.stateful_rule_group_reference,
      firewall_policy.stateless_custom_action, firewall_policy.stateless_rule_group_reference, logging_configuration.log_destination_config]
    unordered: true
    why: These blocks are sets, in which a respelled member moves.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/networkfirewall/firewall_policy.go
    examples:
      - {path: subnet_mapping, before: [{subnet_id: a}, {subnet_id: b}], after: [{subnet_id: b}, {subnet_id: a}], is: spurious}
      - {path: subnet_mapping, before: [{subnet_id: a}, {subnet_id: b}], after: [{subnet_id: b}], is: real}

  - id: aws.networkfirewall.no-priority
    types: [aws_networkfirewall_firewall_policy]
    paths: [firewall_policy.stateful_rule_group_reference.priority]
    default: 0
    why: The provider stores zero for a priority that is not set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/networkfirewall/firewall_policy.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 1, after: null, is: real}

  - id: aws.networkfirewall.default-key
    types: [aws_networkfirewall_firewall, aws_networkfirewall_firewall_policy, aws_networkfirewall_rule_group]
    paths: [encryption_configuration]
    disabled: {type: AWS_OWNED_KMS_KEY}
    why: A key that AWS owns is what encrypts the object when no block is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/website/docs/r/networkfirewall_firewall.html.markdown
    examples:
      - {before: [], after: [{type: AWS_OWNED_KMS_KEY}], is: spurious}
      - {before: [], after: [{type: CUSTOMER_KMS, key_id: a}], is: real}

  - id: aws.networkfirewall.rule-text-ending
    types: [aws_networkfirewall_rule_group]
    paths: [rules, rule_group.rules_source.rules_string]
    rewrite: [{from: '\s+$', to: ''}]
    why: White space after the last Suricata rule means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/website/docs/r/networkfirewall_rule_group.html.markdown
    examples:
      - {before: "pass a\ndrop b", after: "pass a\ndrop b\n", is: spurious}
      - {before: "pass a\ndrop b", after: "drop b\npass a\n", is: real}
