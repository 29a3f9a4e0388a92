resources:
  aws_sesv2_contact_list: {class: stateful}
  aws_sesv2_dedicated_ip_pool: {class: stateful}
  aws_sesv2_email_identity: {unique: [email_identity, region], secret: [dkim_signing_attributes.domain_signing_private_key]}
  aws_ses_domain_identity: {unique: [domain, region]}
  aws_ses_configuration_set: {unique: [name, region]}
  aws_sesv2_configuration_set: {unique: [configuration_set_name, region]}
  aws_ses_active_receipt_rule_set: {class: disposable}
  aws_ses_domain_identity_verification: {class: disposable}
  aws_ses_domain_mail_from: {class: disposable}
  aws_ses_event_destination: {class: disposable}
  aws_ses_identity_notification_topic: {class: disposable}
  aws_ses_identity_policy: {class: disposable}
  aws_ses_receipt_filter: {class: disposable}
  aws_ses_receipt_rule: {class: disposable}
  aws_ses_template: {class: disposable, unique: [name, region]}
  aws_sesv2_account_suppression_attributes: {class: disposable}
  aws_sesv2_account_vdm_attributes: {class: disposable}
  aws_sesv2_configuration_set_event_destination: {class: disposable}
  aws_sesv2_email_identity_feedback_attributes: {class: disposable}
  aws_sesv2_email_identity_mail_from_attributes: {class: disposable}
  aws_sesv2_email_identity_policy: {class: disposable}
  aws_sesv2_tenant_resource_association: {class: disposable}

rules:
  - id: aws.ses.final-dot
    types: [aws_ses_domain_identity, aws_ses_domain_identity_verification, aws_ses_email_identity]
    paths: [domain, email]
    rewrite: [{from: '\.$', to: ''}]
    why: SES stores the identity without the root dot.
    fix: Leave the final dot out.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ses/email_identity.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/v2.70.0/CHANGELOG.md
    examples:
      - {before: example.com, after: example.com., is: spurious}
      - {before: example.com, after: mail.example.com., is: real}

  - id: aws.ses.tls-default
    types: [aws_ses_configuration_set, aws_sesv2_configuration_set]
    paths: [delivery_options]
    disabled: {tls_policy: [Optional, OPTIONAL], sending_pool_name: null, max_delivery_seconds: [0, null]}
    why: TLS is optional unless it is required.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ses/configuration_set.go
    examples:
      - {before: [{tls_policy: Optional}], after: [], is: spurious}
      - {before: [{tls_policy: Require}], after: [], is: real}
