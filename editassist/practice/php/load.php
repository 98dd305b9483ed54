<?php
// Stores pages, one JSON object a line on standard input, and prints the titles that it refused.
// importDump.php renders each page to find its links. Here they come with the page, which is far quicker.

use MediaWiki\MediaWikiServices;
use MediaWiki\Revision\MutableRevisionRecord;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class LoadPages extends Maintenance {
	private $db;
	private $services;

	public function execute() {
		$this->db = $this->getDB( DB_PRIMARY );
		$this->services = MediaWikiServices::getInstance();
		$toRender = [];
		$this->beginTransaction( $this->db, __METHOD__ );
		while ( $line = fgets( STDIN ) ) {
			$given = json_decode( $line, true );
			$title = Title::newFromText( $given['title'] );
			if ( !$title || !$title->canExist() ) {
				echo $given['title'], "\n";
			} elseif ( $this->store( $title, $given ) && preg_match( '/<templatedata|__HIDDENCAT__/', $given['text'] ) ) {
				$toRender[] = $title;
			}
		}
		$this->linkThroughRedirects();
		$this->commitTransaction( $this->db, __METHOD__ );
		foreach ( $toRender as $title ) {
			$this->services->getWikiPageFactory()->newFromTitle( $title )->doSecondaryDataUpdates( [ 'recursive' => false ] );
		}
	}

	private function store( Title $title, array $given ) {
		$page = $this->services->getWikiPageFactory()->newFromTitle( $title );
		$page->loadPageData( WikiPage::READ_LATEST );
		$exists = $page->exists();
		if ( $exists && $given['keep'] ) {
			return false;
		}
		$id = $exists ? $page->getId() : $page->insertOn( $this->db );
		$content = ContentHandler::makeContent( $given['text'], $title );
		if ( !$exists || !$content->equals( $page->getContent() ) ) {
			$revision = new MutableRevisionRecord( $title );
			$revision->setPageId( $id )->setContent( 'main', $content )->setParentId( $exists ? $page->getLatest() : 0 )
				->setUser( $this->services->getUserIdentityLookup()->getUserIdentityByName( 'Admin' ) )
				->setComment( CommentStoreComment::newUnsavedComment( 'Loaded' ) )
				->setTimestamp( $exists ? wfTimestampNow() : $given['timestamp'] );
			$page->updateRevisionOn( $this->db, $this->services->getRevisionStore()->insertRevisionOn( $revision, $this->db ) );
		}
		$this->storeLinks( $id, $title, $given );
		return true;
	}

	// A page that calls a redirect uses its target too, whichever of the three was loaded first.
	private function linkThroughRedirects() {
		$redirects = $this->db->select( [ 'page', 'redirect' ], [ 'page_title', 'rd_title' ],
			[ 'rd_from = page_id', 'page_namespace' => NS_TEMPLATE, 'rd_namespace' => NS_TEMPLATE ] );
		foreach ( $redirects as $row ) {
			[ $from, $to ] = array_map( fn ( $name ) => $this->templateId( Title::makeTitle( NS_TEMPLATE, $name ) ),
				[ $row->page_title, $row->rd_title ] );
			$this->db->insertSelect( 'templatelinks', 'templatelinks',
				[ 'tl_from' => 'tl_from', 'tl_from_namespace' => 'tl_from_namespace', 'tl_target_id' => $to ],
				[ 'tl_target_id' => $from ], __METHOD__, [ 'IGNORE' ] );
		}
	}

	private function templateId( Title $template ) {
		return $this->services->getLinkTargetLookup()->acquireLinkTargetId( $template, $this->db );
	}

	private function storeLinks( int $id, Title $title, array $given ) {
		$this->db->replace( 'farm_item', 'title', [
			'title' => $title->getPrefixedDBkey(),
			'links' => json_encode( $given['item_links'] ),
			'properties' => json_encode( $given['properties'] ),
		] );
		$this->replace( 'langlinks', 'll_from', $id, $given['links'],
			fn ( $target, $lang ) => [ 'll_lang' => $lang, 'll_title' => $target ] );
		$this->replace( 'page_props', 'pp_page', $id, $given['properties'],
			fn ( $value, $name ) => [ 'pp_propname' => $name, 'pp_value' => $value ] );
		$this->replace( 'page_restrictions', 'pr_page', $id, $given['protected'] ? [ 'edit' ] : [],
			fn ( $type ) => [ 'pr_type' => $type, 'pr_level' => 'sysop', 'pr_cascade' => 0, 'pr_expiry' => 'infinity' ] );
		$this->replace( 'templatelinks', 'tl_from', $id, $this->titles( $given['calls'], NS_TEMPLATE, NS_TEMPLATE ),
			fn ( $template ) => [
				'tl_from_namespace' => $title->getNamespace(),
				'tl_target_id' => $this->templateId( $template ),
			] );
		$this->replace( 'categorylinks', 'cl_from', $id, $this->titles( $given['prefixed'], NS_MAIN, NS_CATEGORY ),
			fn ( $category ) => [
				'cl_to' => $category->getDBkey(), 'cl_sortkey' => $title->getText(), 'cl_timestamp' => $this->db->timestamp(),
				'cl_type' => $title->getNamespace() === NS_CATEGORY ? 'subcat' : 'page',
			] );
		$search = $this->services->getSearchEngineFactory()->create();
		$search->update( $id, $search->normalizeText( mb_strtolower( $title->getText() ) ),
			$search->normalizeText( mb_strtolower( mb_substr( $given['text'], 0, 2000 ) ) ) );
	}

	private function titles( array $names, int $default, int $wanted ) {
		$titles = array_map( fn ( $name ) => Title::newFromText( $name, $default ), $names );
		return array_filter( $titles, fn ( $title ) => $title && $title->canExist() && $title->inNamespace( $wanted ) );
	}

	private function replace( string $table, string $column, int $id, array $items, callable $toRow ) {
		$this->db->delete( $table, [ $column => $id ] );
		$rows = array_map( fn ( $item, $key ) => [ $column => $id ] + $toRow( $item, $key ), $items, array_keys( $items ) );
		$this->db->insert( $table, $rows, __METHOD__, [ 'IGNORE' ] );
	}
}

$maintClass = LoadPages::class;
require_once RUN_MAINTENANCE_IF_MAIN;
