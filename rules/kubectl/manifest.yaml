resources:
  kubectl_manifest: {secret: [yaml_body, yaml_incluster, live_manifest_incluster]}

rules:
  - id: kubectl.manifest.yaml
    types: [kubectl_manifest]
    paths: [yaml_body, yaml_body_parsed]
    document: yaml
    why: The cluster receives the parsed manifest, so its layout and comments mean nothing.
    source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/82633069ff/kubernetes/resource_kubectl_manifest.go
    examples:
      - {before: "kind: Job\nspec: {parallelism: 2}\n", after: "# nightly\nspec:\n  parallelism: 2\nkind: Job\n", is: spurious}
      - {before: "spec: {podSelector: {}}\n", after: "spec: {}\n", is: real}

  - id: kubectl.manifest.holds-data
    types: [kubectl_manifest]
    hazard: {id: data-loss, actions: [replace, delete], before: {kind: [Namespace, CustomResourceDefinition, PersistentVolumeClaim, PersistentVolume], apply_only: [false, null]}}
    why: Deleting an object of this kind also deletes the objects or the data that it holds.
    fix: Use a moved or removed block if the object should stay; otherwise back up what it holds first.
    source: https://github.com/gavinbunney/terraform-provider-kubectl/blob/82633069ff/docs/resources/kubectl_manifest.md
    examples:
      - {path: ., action: delete, before: {kind: Namespace, apply_only: false}, is: hazard}
      - {path: ., action: delete, before: {kind: Namespace, apply_only: true}, is: safe}
