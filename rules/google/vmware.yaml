resources:
  google_vmwareengine_private_cloud: {class: stateful}
  google_vmwareengine_cluster: {class: stateful}
  google_vmwareengine_datastore: {class: stateful}
  google_vmwareengine_external_access_rule: {class: disposable}
