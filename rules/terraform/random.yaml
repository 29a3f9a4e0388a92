resources:
  # A new random value is routine: whatever is named after it is judged on its own.
  random_id: {class: disposable}
  random_integer: {class: disposable}
  random_pet: {class: disposable}
  random_shuffle: {class: disposable}
  random_string: {class: disposable}
  random_uuid*: {class: disposable}
  # Passwords and key material keep the default class, since what they unlock may not be in the plan.
  random_password: {secret: [result, bcrypt_hash]}
  random_bytes: {secret: [base64, hex]}

rules:
  - id: terraform.random.number-renamed
    types: [random_password, random_string]
    paths: [numeric]
    default: {same_as: number}
    why: The attribute numeric took over from number, and an older state lacks it.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233b/CHANGELOG.md
    examples:
      - {with: {number: true}, before: null, after: true, is: spurious}
      - {with: {number: true}, before: null, after: false, is: real}

  - id: terraform.random.unset-minimums
    types: [random_password, random_string]
    paths: [min_lower, min_numeric, min_special, min_upper]
    default: 0
    why: An import or an upgrade of the state leaves the default minimum out.
    fix: Upgrade the provider to 3.4.3 or later.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233b/CHANGELOG.md
    examples:
      - {before: null, after: 0, is: spurious}
      - {before: null, after: 1, is: real}

  - id: terraform.random.unset-special
    types: [random_password, random_string]
    paths: [override_special]
    default: ""
    why: An empty override selects the same special characters as none.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233b/CHANGELOG.md
    examples:
      - {before: "", after: null, is: spurious}
      - {before: "_", after: null, is: real}

  - id: terraform.random.null-keeper
    types: [random_*]
    paths: ['keepers["*"]']
    default: {values: [null]}
    why: A keeper whose value is null was left out of the state by providers before 3.4.
    fix: Upgrade the provider to 3.4.2 or later.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233b/CHANGELOG.md
    examples:
      - {type: random_id, path: keepers, before: {a: x}, after: {a: x, b: null}, is: spurious}
      - {type: random_id, path: keepers, before: {a: x}, after: {a: x, b: ""}, is: real}
