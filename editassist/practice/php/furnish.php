<?php
// Gives the blank wiki what every wiki of the farm has: language prefixes, users and abuse filters.

use MediaWiki\MediaWikiServices;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class Furnish extends Maintenance {
	public function execute() {
		global $farm;
		$db = $this->getDB( DB_PRIMARY );
		$db->query( 'CREATE TABLE farm_item (title TEXT PRIMARY KEY, links TEXT, properties TEXT)' );
		$names = MediaWikiServices::getInstance()->getLanguageNameUtils()->getLanguageNames();
		foreach ( array_keys( $names ) as $lang ) {
			$db->replace( 'interwiki', 'iw_prefix', [
				'iw_prefix' => $lang, 'iw_url' => "/$lang/index.php?title=$1",
				'iw_api' => '', 'iw_wikiid' => '', 'iw_local' => 1,
			] );
		}
		foreach ( $farm['users'] as $name ) {
			$this->addUser( $name, $farm['password'], $farm['bot_password'] );
		}
		foreach ( [ 1 => 'warn', 2 => 'disallow' ] as $id => $action ) {
			$this->addFilter( $db, $id, $action );
		}
	}

	private function addUser( $name, $password, $botPassword ) {
		$user = User::createNew( $name ) ?? User::newFromName( $name );
		$user->changeAuthenticationData( [ 'username' => $name, 'password' => $password, 'retype' => $password ] );
		$grants = $name === 'Editor'
			? [ 'basic', 'editpage', 'viewmywatchlist', 'editmywatchlist' ]
			: MediaWikiServices::getInstance()->getGrantsInfo()->getValidGrants();
		$hash = MediaWikiServices::getInstance()->getPasswordFactory()->newFromPlaintext( $botPassword );
		BotPassword::newUnsaved( [ 'username' => $name, 'appId' => 'EditAssist', 'grants' => $grants ] )
			->save( 'insert', $hash );
	}

	private function addFilter( $db, $id, $action ) {
		$db->insert( 'abuse_filter', [
			'af_id' => $id, 'af_pattern' => 'added_lines contains "FARM-' . strtoupper( $action ) . '"',
			'af_user' => 1, 'af_user_text' => 'Admin', 'af_timestamp' => $db->timestamp(),
			'af_public_comments' => "Practice filter: $action", 'af_actions' => $action, 'af_group' => 'default',
		] );
		$db->insert( 'abuse_filter_action', [
			'afa_filter' => $id, 'afa_consequence' => $action,
			'afa_parameters' => $action === 'warn' ? 'abusefilter-warning' : 'abusefilter-disallowed',
		] );
	}
}

$maintClass = Furnish::class;
require_once RUN_MAINTENANCE_IF_MAIN;
