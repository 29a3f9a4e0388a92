# A new random value is routine: whatever is named after it is judged on its own.
# Passwords and key material keep the default class, since what they unlock may not be in the plan.
resources:
  random_id: {class: disposable}
  random_integer: {class: disposable}
  random_pet: {class: disposable}
  random_shuffle: {class: disposable}
  random_string: {class: disposable}
  random_uuid*: {class: disposable}
  random_password: {secret: [result, bcrypt_hash]}
  random_bytes: {secret: [base64, hex]}
