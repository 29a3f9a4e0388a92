resources:
  aws_account_alternate_contact: {class: disposable}
  aws_account_primary_contact: {class: disposable}
  aws_organizations_account: {class: stateful, unique: [email]}
  aws_organizations_organization: {class: stateful}
  aws_organizations_organizational_unit: {unique: [name, parent_id]}
  aws_organizations_policy: {unique: [name]}
  aws_organizations_policy_attachment: {class: disposable}
  aws_organizations_resource_policy: {class: disposable}
  aws_organizations_tag: {class: disposable}
  aws_ram_principal_association: {class: disposable}
  aws_ram_resource_association: {class: disposable}
  aws_ram_resource_share_associations_exclusive: {class: disposable}

rules:
  - id: aws.organizations.control-policy
    types: [aws_organizations_policy]
    paths: [content]
    when: {type: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY, null]}
    document: {format: json, dialect: iam-policy}
    why: A control policy is an IAM policy, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/organizations/policy.go
      - https://github.com/hashicorp/awspolicyequivalence/blob/main/aws_policy_equivalence.go
    examples:
      - with: {type: SERVICE_CONTROL_POLICY}
        before: '{"Statement":{"Effect":"Deny","Action":["a:B"]}}'
        after: '{"Statement":[{"Action":"a:B","Effect":"Deny"}]}'
        is: spurious
      - with: {type: SERVICE_CONTROL_POLICY}
        before: '{"Statement":{"Effect":"Deny","Action":["a:B"]}}'
        after: '{"Statement":[{"NotAction":"a:B","Effect":"Deny"}]}'
        is: real

  - id: aws.organizations.management-policy
    types: [aws_organizations_policy]
    paths: [content]
    when: {type: {not: [SERVICE_CONTROL_POLICY, RESOURCE_CONTROL_POLICY, null]}}
    document: json
    why: The layout of the policy's JSON means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/organizations/policy.go
    examples:
      - {with: {type: TAG_POLICY}, before: '{"tags":{"a":{}}}', after: '{ "tags": { "a": {} } }', is: spurious}
      - {with: {type: TAG_POLICY}, before: '{"tags":{"a":{}}}', after: '{ "tags": { "A": {} } }', is: real}

  - id: aws.organizations.account-order
    types: [aws_organizations_organization, aws_organizations_organizational_unit]
    paths: [accounts, non_master_accounts]
    unordered: {key: [id]}
    why: The position of an account in this read-only list means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/website/docs/r/organizations_organization.html.markdown
    examples:
      - {in: drift, before: [{id: "1"}, {id: "2"}], after: [{id: "2"}, {id: "1"}], is: spurious}
      - {in: drift, before: [{id: "1"}, {id: "2"}], after: [{id: "2"}, {id: "3"}], is: real}
