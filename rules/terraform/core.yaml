resources:
  terraform_data: {class: disposable, free_form: [input, output, triggers_replace]}
  null_resource: {class: disposable}
