<?php
// The settings of every wiki on the farm, for the server and for maintenance scripts.

use MediaWiki\MediaWikiServices;

$farmFolder = getenv( 'FARM_FOLDER' );
$farmLang = defined( 'FARM_LANG' ) ? FARM_LANG : getenv( 'FARM_LANG' );
$farm = json_decode( file_get_contents( "$farmFolder/farm.json" ), true );

$wgDBtype = 'sqlite';
$wgSQLiteDataDir = "$farmFolder/data";
$wgDBname = $farmLang === 'blank' ? 'blank' : str_replace( '-', '_', $farmLang ) . 'wiki';

// A wiki comes into being, as a copy of the blank one, when it is first asked for.
if ( !file_exists( "$wgSQLiteDataDir/$wgDBname.sqlite" ) ) {
	$copy = tempnam( $wgSQLiteDataDir, 'new' );
	copy( "$wgSQLiteDataDir/blank.sqlite", $copy );
	@link( $copy, "$wgSQLiteDataDir/$wgDBname.sqlite" );
	unlink( $copy );
}

$wgSitename = "Practice wiki ($farmLang)";
$wgMetaNamespace = 'Project';
$wgLanguageCode = [ 'blank' => 'en', 'simple' => 'en', 'no' => 'nb' ][$farmLang] ?? $farmLang;
$wgLocalInterwikis = [ $farmLang ];
$wgServer = getenv( 'FARM_SERVER' );
$wgScriptPath = "/$farmLang";
$wgResourceBasePath = '';
$wgUsePathInfo = false;
$wgSecretKey = $farm['secret'];

// Nothing leaves this computer.
$wgUseInstantCommons = $wgPingback = $wgEnableEmail = $wgEnableUploads = false;
$wgBlacklistSettings = [ 'spam' => [ 'files' => [ __DIR__ . '/spam.txt' ] ] ];

$wgAutoloadClasses['FarmCommons'] = $wgAutoloadClasses['FarmFile'] = __DIR__ . '/Commons.php';
$wgForeignFileRepos[] = [ 'class' => 'FarmCommons', 'name' => 'shared', 'directory' => "$farmFolder/commons" ];

$wgCacheDirectory = getenv( 'FARM_CACHE' );
$wgLocalisationCacheConf['store'] = 'array';
$wgMainCacheType = $wgMessageCacheType = CACHE_ACCEL;
$wgParserCacheType = CACHE_NONE;
$wgSessionCacheType = CACHE_DB;
$wgUseDatabaseMessages = false;
$wgJobRunRate = 0;
$wgUseRCPatrol = false;
$wgRateLimits = [];
$wgPasswordAttemptThrottle = [];
$wgPasswordConfig['pbkdf2']['cost'] = '10';
$wgShowExceptionDetails = true;
$wgDiff3 = '/usr/bin/diff3';
$wgShellRestrictionMethod = false;

wfLoadSkin( 'Vector' );
$wgDefaultSkin = 'vector';
$wgLogos = [ '1x' => '/resources/assets/mediawiki.png' ];
wfLoadExtensions( [
	'ParserFunctions', 'Cite', 'Scribunto', 'TemplateData',
	'AbuseFilter', 'SpamBlacklist', 'ConfirmEdit', $farmCaptcha ?? 'ConfirmEdit/QuestyCaptcha',
] );
$wgScribuntoDefaultEngine = 'luasandbox';
$wgAbuseFilterEmergencyDisableCount = [ 'default' => PHP_INT_MAX ];
$wgCaptchaQuestions = [ 'What is two plus two?' => 'four' ];
$wgCaptchaRegexes = [ '/FARM-CAPTCHA/' ];
$wgCaptchaTriggers = [ 'addurl' => false, 'badlogin' => false, 'badloginperuser' => false ];
$wgCaptchaStorageClass = MediaWiki\Extension\ConfirmEdit\Store\CaptchaCacheStore::class;

// What Wikibase and Disambiguator add to a page on Wikipedia.
$wgHooks['ContentAlterParserOutput'][] = static function ( $content, $title, $output ) {
	$row = MediaWikiServices::getInstance()->getDBLoadBalancer()->getConnection( DB_REPLICA )
		->selectRow( 'farm_item', '*', [ 'title' => $title->getPrefixedDBkey() ] );
	foreach ( $row ? json_decode( $row->links, true ) : [] as $lang => $target ) {
		$output->addLanguageLink( "$lang:$target" );
	}
	foreach ( $row ? json_decode( $row->properties, true ) : [] as $name => $value ) {
		$output->setPageProperty( $name, $value );
	}
};
