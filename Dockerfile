FROM python:3.11-slim

ENV EDITASSIST_HOME=/data HF_HOME=/data/models PYTHONPATH=/app PYTHONUNBUFFERED=1
WORKDIR /app

# The default build of PyTorch runs with or without a GPU. Name an index of CPU builds for a smaller image.
ARG TORCH_INDEX_URL=
COPY requirements.txt .
RUN pip install --no-cache-dir ${TORCH_INDEX_URL:+--extra-index-url "$TORCH_INDEX_URL"} -r requirements.txt \
    && useradd --create-home editassist \
    && install -d -o editassist /data
COPY pipeline pipeline
COPY editassist editassist
COPY templates templates
COPY static static

USER editassist
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["python", "-m", "editassist"]
CMD ["web", "--host", "0.0.0.0"]
