from django.urls import path

from editassist.review.views import deciding, edits, mappings, pages, quick

app_name = "review"
urlpatterns = [
    path("", pages.next_article, name="queue"),
    path("unskip/", pages.unskip, name="unskip"),
    path("article/<int:pk>/", pages.article, name="article"),
    path("article/<int:pk>/render/", pages.render_article, name="render"),
    path("article/<int:pk>/leave/", pages.leave, name="leave"),
    path("article/<int:pk>/across/", quick.across, name="across"),
    path("article/<int:pk>/save/", edits.save, name="save"),
    path("article/<int:pk>/by-hand/", edits.by_hand, name="by-hand"),
    path("article/<int:pk>/confirm/", edits.confirm, name="confirm"),
    path("article/<int:pk>/compare-again/", edits.compare_again, name="compare-again"),
    path("article/<int:pk>/note/", edits.talk_note, name="note"),
    path("suggestion/<int:pk>/", deciding.decide, name="decide"),
    path("check/", quick.quick_check, name="quick-check"),
    path("check/<int:pk>/", quick.checking, name="checking"),
    path("edits/", edits.own_edits, name="edits"),
    path("edits/<int:pk>/undo/", edits.undo, name="undo"),
    path("mappings/", mappings.listing, name="mappings"),
    path("mappings/<int:pk>/", mappings.correct, name="correct"),
]
