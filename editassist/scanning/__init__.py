"""Running batches through the pipeline into the queue, and the pages that follow them."""
