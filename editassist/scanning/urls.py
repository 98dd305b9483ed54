from django.urls import path

from editassist.scanning import views

app_name = "batches"
urlpatterns = [
    path("batches/", views.batch_list, name="list"),
    path("batches/new/", views.new, name="new"),
    path("batches/new/preview/", views.preview, name="preview"),
    path("batches/<int:pk>/", views.detail, name="detail"),
    path("batches/<int:pk>/schedule/", views.schedule, name="schedule"),
    path("batches/<int:pk>/<slug:operation>/", views.operate, name="operate"),
]
