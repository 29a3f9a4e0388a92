resources:
  time_offset: {class: disposable}
  time_rotating: {class: disposable}
  time_sleep: {class: disposable}
  time_static: {class: disposable}
