resources:
  local_file: {class: disposable, secret: [sensitive_content]}
  local_sensitive_file: {class: disposable, secret: [content, content_base64]}
  archive_file: {class: disposable}
  template_dir: {class: disposable}
  template_file: {class: disposable}
  template_cloudinit_config: {class: disposable, secret: [rendered, part.content]}
  cloudinit_config: {class: disposable, secret: [rendered, part.content]}
