- insert:
    - id: dsh-reconcile
      name: dsh-reconcile/plugin
