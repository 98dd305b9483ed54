<?php
// The practice wikis' settings, then what ScriptedFarm adds to them.

$farmOverrides = json_decode( file_get_contents( getenv( 'FARM_FOLDER' ) . '/farm.json' ), true )['overrides'] ?? [];
if ( isset( $farmOverrides['wgCaptchaDirectory'] ) ) {
	$farmCaptcha = 'ConfirmEdit/FancyCaptcha';
}

require getenv( 'FARM_PHP' ) . '/settings.php';

$wgAutoloadClasses['BearerProvider'] = __DIR__ . '/BearerProvider.php';
$wgSessionProviders[] = [ 'class' => 'BearerProvider' ];

foreach ( $farmOverrides as $name => $value ) {
	$GLOBALS[$name] = $value;
}
if ( MW_ENTRY_POINT === 'api' ) {
	file_put_contents( "$farmFolder/requests", '.', FILE_APPEND );
}
