rules:
  - id: datadog.user.invitation
    types: [datadog_user]
    paths: [send_user_invitation]
    inert: true
    when: {id: {not: null}}
    why: The invitation is sent only when the user is created.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/701d55bc44/datadog/resource_datadog_user.go
    examples:
      - {with: {id: u1}, before: false, after: true, is: spurious}
      - {path: disabled, with: {id: u1}, before: false, after: true, is: real}
