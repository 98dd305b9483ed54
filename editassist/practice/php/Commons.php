<?php
// Stands in for Commons. A file exists if the farm's folder names it, and every file is the same picture.

class FarmCommons extends FileRepo {
	protected $fileFactory = [ FarmFile::class, 'newFromTitle' ];
}

class FarmFile extends File {
	public static function newFromTitle( $title, $repo ) {
		return new self( $title, $repo );
	}

	public function exists() {
		return file_exists( getenv( 'FARM_FOLDER' ) . '/commons/' . sha1( $this->getTitle()->getText() ) );
	}

	public function getMimeType() {
		return 'image/png';
	}

	public function getWidth( $page = 1 ) {
		return 135;
	}

	public function getHeight( $page = 1 ) {
		return 135;
	}

	public function transform( $params, $flags = 0 ) {
		$size = min( $params['width'] ?? 135, 135 );
		return new ThumbnailImage( $this, '/resources/assets/mediawiki.png', false, [ 'width' => $size, 'height' => $size ] );
	}
}
